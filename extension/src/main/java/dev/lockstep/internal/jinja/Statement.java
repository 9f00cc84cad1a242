package dev.lockstep.internal.jinja;

import com.hubspot.jinjava.interpret.JinjavaInterpreter;
import com.hubspot.jinjava.lib.tag.Tag;
import com.hubspot.jinjava.tree.Node;
import com.hubspot.jinjava.tree.TagNode;
import dev.lockstep.assertions.internal.text.Place;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A tag or a stretch of text, parsed once. Each is the Jinjava tag of its own node in the tree. */
@SuppressWarnings("serial") // Jinjava's tags are Serializable; ours are never written out.
abstract class Statement implements Tag {
    /** The names that a statement reads, and the errors for the filters and tests in it that do not exist. */
    record Uses(Set<String> names, List<JinjaException> unknownFilters) {}

    private static final Uses NOTHING = new Uses(Set.of(), List.of());

    final Place place;
    private final String keyword;
    private final @Nullable String endKeyword;
    private Uses uses = NOTHING;

    Statement(Place place, String keyword, boolean hasBody) {
        this.place = place;
        this.keyword = keyword;
        this.endKeyword = hasBody ? "end" + keyword : null;
    }

    static Statement of(Node node) {
        return (Statement) ((TagNode) node).getTag();
    }

    /** Tags that only divide or close a block do nothing of their own. */
    void execute(TagNode node, Interpreter interpreter) {}

    /** Prints to the interpreter's output, which knows the lines, and so has no text to hand back. */
    @Override
    public final String interpret(TagNode node, JinjavaInterpreter interpreter) {
        try {
            execute(node, (Interpreter) interpreter);
        } catch (JinjaException e) {
            throw e.at(place);
        }
        return "";
    }

    @Override
    public final String getName() {
        return keyword;
    }

    @Override
    public final @Nullable String getEndTagName() {
        return endKeyword;
    }

    final Uses uses() {
        return uses;
    }

    final Statement using(Uses used) {
        uses = used;
        return this;
    }

    static final class Text extends Statement {
        private final String text;

        Text(Place place, String text) {
            super(place, "text", false);
            this.text = text;
        }

        @Override
        void execute(TagNode node, Interpreter interpreter) {
            interpreter.output().literal(text, place);
        }
    }

    static final class Print extends Statement {
        private final List<Expression> values;
        private final boolean constant;

        Print(Place place, List<Expression> values, boolean constant) {
            super(place, "print", false);
            this.values = values;
            this.constant = constant;
        }

        @Override
        void execute(TagNode node, Interpreter interpreter) {
            for (Expression value : values) {
                interpreter.output().value(value.evaluate(interpreter), place, constant);
            }
        }
    }

    static final class Do extends Statement {
        private final Expression action;

        Do(Place place, Expression action) {
            super(place, "do", false);
            this.action = action;
        }

        @Override
        void execute(TagNode node, Interpreter interpreter) {
            action.evaluate(interpreter);
        }
    }

    static final class Assign extends Statement {
        private final Target target;
        private final Expression value;

        Assign(Place place, Target target, Expression value) {
            super(place, "set", false);
            this.target = target;
            this.value = value;
        }

        @Override
        void execute(TagNode node, Interpreter interpreter) {
            target.assign(value.evaluate(interpreter), interpreter);
        }
    }

    /** A {@code set} block or, with no target, a {@code filter} block. */
    static final class Capture extends Statement {
        private final @Nullable Target target;
        private final List<Expression.Filter> filters;

        Capture(Place place, @Nullable Target target, List<Expression.Filter> filters) {
            super(place, target == null ? "filter" : "set", true);
            this.target = target;
            this.filters = filters;
        }

        @Override
        void execute(TagNode node, Interpreter interpreter) {
            Interpreter inner = interpreter.inner(new Output());
            inner.run(node.getChildren());
            if (interpreter.adoptJump(inner)) {
                return;
            }
            Object value = inner.output().text();
            for (Expression.Filter filter : filters) {
                value = filter.apply(value, inner);
            }
            if (target == null) {
                interpreter.output().value(Strings.require(value), place, false);
            } else {
                target.assign(value, interpreter);
            }
        }
    }

    static final class With extends Statement {
        private final Target targets;
        private final List<Expression> values;

        With(Place place, Target targets, List<Expression> values) {
            super(place, "with", true);
            this.targets = targets;
            this.values = values;
        }

        @Override
        void execute(TagNode node, Interpreter interpreter) {
            Interpreter inner = interpreter.inner(interpreter.output());
            targets.assign(Expression.evaluateAll(values, interpreter), inner);
            inner.run(node.getChildren());
            interpreter.adoptJump(inner);
        }
    }

    static final class If extends Statement {
        private final Expression condition;

        If(Place place, Expression condition) {
            super(place, "if", true);
            this.condition = condition;
        }

        @Override
        void execute(TagNode node, Interpreter interpreter) {
            Iterator<Node> children = node.getChildren().iterator();
            if (Py.truthy(condition.evaluate(interpreter)) || Branch.seek(children, interpreter)) {
                interpreter.run(children);
            }
        }
    }

    /** {@code elif} or, with no condition, {@code else}. As in Jinjava, it stands among the children of its block. */
    static final class Branch extends Statement {
        final @Nullable Expression condition;

        Branch(Place place, @Nullable Expression condition) {
            super(place, condition == null ? "else" : "elif", false);
            this.condition = condition;
        }

        /** Moves past the first branch that applies, if one does. */
        static boolean seek(Iterator<Node> children, Interpreter interpreter) {
            while (children.hasNext()) {
                if (of(children.next()) instanceof Branch branch && branch.applies(interpreter)) {
                    return true;
                }
            }
            return false;
        }

        private boolean applies(Interpreter interpreter) {
            try {
                return condition == null || Py.truthy(condition.evaluate(interpreter));
            } catch (JinjaException e) {
                throw e.at(place);
            }
        }
    }

    /** {@code break} or {@code continue}. */
    static final class Jump extends Statement {
        Jump(Place place, String keyword) {
            super(place, keyword, false);
        }

        @Override
        void execute(TagNode node, Interpreter interpreter) {
            interpreter.jump(this);
        }
    }

    /** The end tag of a block with the given keyword. It closes a node, and gets none of its own. */
    static final class End extends Statement {
        End(Place place, String keyword) {
            super(place, keyword, true);
        }
    }
}
