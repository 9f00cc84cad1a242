package dev.lockstep.internal.jinja;

import com.hubspot.jinjava.tree.Node;
import com.hubspot.jinjava.tree.TagNode;
import dev.lockstep.assertions.internal.text.Place;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** The {@code for} tag. Each iteration starts with an empty scope. */
@SuppressWarnings("serial")
final class ForLoop extends Statement {
    private final Target target;
    private final Expression items;
    private final @Nullable Expression filter;
    private final boolean recursive;

    ForLoop(Place place, Target target, Expression items, @Nullable Expression filter, boolean recursive) {
        super(place, "for", true);
        this.target = target;
        this.items = items;
        this.filter = filter;
        this.recursive = recursive;
    }

    @Override
    void execute(TagNode node, Interpreter interpreter) {
        run(node, interpreter, items.evaluate(interpreter), interpreter.output(), 0);
    }

    private void run(TagNode node, Interpreter outer, Object iterable, Output output, int depth) {
        Interpreter inner = outer.inner(output);
        Loop loop = new Loop(filtered(Iteration.iterator(iterable), outer), depth, arguments -> {
            if (!recursive) {
                throw new JinjaException("loop() needs a loop that is marked 'recursive'.");
            }
            return Limits.within(() -> {
                Output nested = new Output();
                run(node, outer, arguments.required(0, "iterable"), nested, depth + 1);
                return nested.text();
            });
        });
        // Jinja takes the else unless some iteration reached the end of the body.
        boolean completed = false;
        for (Object item = loop.advance(); item != null; item = loop.advance()) {
            Limits.spend(Limits.ITERATION_WORK);
            inner.getContext().getScope().clear();
            inner.getContext().put("loop", loop);
            target.assign(item, inner);
            inner.run(node.getChildren());
            Jump jump = inner.takeJump();
            completed |= jump == null;
            if (jump != null && jump.getName().equals("break")) {
                break;
            }
        }
        Iterator<Node> children = node.getChildren().iterator();
        if (!completed && Branch.seek(children, inner)) {
            inner.getContext().getScope().clear();
            inner.run(children);
            outer.adoptJump(inner);
        }
    }

    private Iterator<Object> filtered(Iterator<Object> all, Interpreter outer) {
        Expression condition = filter;
        if (condition == null) {
            return all;
        }
        Interpreter testing = outer.inner(outer.output());
        return Generator.filtered(all, item -> {
            target.assign(item, testing);
            return Py.truthy(condition.evaluate(testing));
        });
    }
}
