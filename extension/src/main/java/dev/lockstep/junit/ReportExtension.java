package dev.lockstep.junit;

import dev.lockstep.internal.context.Invocation;
import java.lang.reflect.Method;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.DynamicTestInvocationContext;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/** Publishes the report when a test ends with one of Lockstep's failures, and names it in that failure. */
final class ReportExtension implements InvocationInterceptor {
    private static final ExtensionContext.Namespace NAMESPACE =
            ExtensionContext.Namespace.create(ReportExtension.class);

    /** Set only while a test's body runs: a builder or a dynamic test has no other way to its context. */
    private static final ThreadLocal<@Nullable FailureLog> RUNNING = new ThreadLocal<>();

    static FailureLog logOf(ExtensionContext context) {
        // The key is the context's own, since a store also answers with its parents' values.
        return context.getStore(NAMESPACE)
                .getOrComputeIfAbsent(context.getUniqueId(), unused -> new FailureLog(context), FailureLog.class);
    }

    /** Empty outside a test that has this extension. */
    static Optional<FailureLog> running() {
        return Optional.ofNullable(RUNNING.get());
    }

    @Override
    public void interceptTestMethod(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> method, ExtensionContext context)
            throws Throwable {
        watch(invocation, context);
    }

    @Override
    public void interceptTestTemplateMethod(
            Invocation<Void> invocation, ReflectiveInvocationContext<Method> method, ExtensionContext context)
            throws Throwable {
        watch(invocation, context);
    }

    @Override
    public void interceptDynamicTest(
            Invocation<Void> invocation, DynamicTestInvocationContext test, ExtensionContext context) throws Throwable {
        watch(invocation, context);
    }

    private static void watch(Invocation<Void> invocation, ExtensionContext context) throws Throwable {
        FailureLog log = logOf(context);
        FailureLog outer = RUNNING.get();
        RUNNING.set(log);
        try {
            invocation.proceed();
        } catch (AssertionError failure) {
            throw log.reported(failure);
        } finally {
            RUNNING.set(outer);
        }
    }
}
