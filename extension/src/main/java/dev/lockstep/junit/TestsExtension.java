package dev.lockstep.junit;

import dev.lockstep.assertions.internal.text.Place;
import java.lang.annotation.Annotation;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** Hands a test factory the tests that it is to return. */
abstract class TestsExtension implements BeforeEachCallback, ParameterResolver {
    private static final ExtensionContext.Namespace NAMESPACE = ExtensionContext.Namespace.create(TestsExtension.class);

    private final Class<? extends Annotation> annotation;

    TestsExtension(Class<? extends Annotation> annotation) {
        this.annotation = annotation;
    }

    abstract Stream<DynamicTest> tests(ExtensionContext context, Place place);

    @Override
    public void beforeEach(ExtensionContext context) {
        Place place = Projects.placeOf(context);
        if (Arrays.stream(context.getRequiredTestMethod().getParameters()).noneMatch(TestsExtension::takesTests)) {
            throw place.error(
                    "a @" + annotation.getSimpleName() + " method must take a Stream<DynamicTest> and return it.");
        }
        // Wrapped, or the store would take the stream for something to close.
        context.getStore(NAMESPACE).put(Tests.class, new Tests(tests(context, place)));
    }

    private record Tests(Stream<DynamicTest> stream) {}

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return takesTests(parameter.getParameter());
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        return context.getStore(NAMESPACE).get(Tests.class, Tests.class).stream();
    }

    private static boolean takesTests(Parameter parameter) {
        return parameter.getParameterizedType() instanceof ParameterizedType type
                && type.getRawType().equals(Stream.class)
                && type.getActualTypeArguments()[0].equals(DynamicTest.class);
    }
}
