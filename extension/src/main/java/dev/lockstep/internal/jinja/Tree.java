package dev.lockstep.internal.jinja;

import com.hubspot.jinjava.interpret.JinjavaInterpreter;
import com.hubspot.jinjava.interpret.TemplateError;
import com.hubspot.jinjava.lib.tag.EndTag;
import com.hubspot.jinjava.lib.tag.Tag;
import com.hubspot.jinjava.tree.Node;
import dev.lockstep.assertions.internal.text.Place;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Nests a template's statements with Jinjava's tree parser. Jinjava's own scanner misreads quotes, brackets and line
 * numbers, so it is given an outline: one numbered tag a line, which stands for the statement with that number.
 */
final class Tree extends JinjavaInterpreter {
    private final List<Statement> statements;

    private Tree(List<Statement> statements) {
        super(BareJinjava.ENGINE, new Numbered(statements), BareJinjava.CONFIG);
        this.statements = statements;
    }

    static List<Node> parse(String source, Place start) {
        try {
            return Limits.within(() -> new Tree(Lexer.statements(source, start)).nest());
        } catch (JinjaException e) {
            throw e.at(start);
        }
    }

    private List<Node> nest() {
        StringBuilder outline = new StringBuilder();
        for (int i = 0; i < statements.size(); i++) {
            outline.append("{% t").append(i).append("\n%}");
        }
        List<Node> nodes = parse(outline.toString()).getChildren();
        check(nodes, null, false, 0);
        return nodes;
    }

    @Override
    public void addError(TemplateError error) {
        Statement statement = statements.get(numberIn(error));
        String end = "{% " + statement.getEndTagName() + " %}";
        if (!(statement instanceof Statement.End)) {
            throw new JinjaException("{% " + statement.getName() + " %} has no " + end + ".").at(statement.place);
        }
        Statement open = openBefore(statement);
        String reason = open == null
                ? end + " has no {% " + statement.getName() + " %} before it."
                : "found " + end + ", but the {% " + open.getName() + " %} of line " + open.place.line()
                        + " is still open.";
        throw new JinjaException(reason).at(statement.place);
    }

    /** Jinjava gives a tag the line on which it ends. */
    private static int numberIn(TemplateError error) {
        return error.getLineno() - 2;
    }

    private @Nullable Statement openBefore(Statement end) {
        int closed = 0;
        for (int i = statements.indexOf(end) - 1; i >= 0; i--) {
            Statement statement = statements.get(i);
            if (statement instanceof Statement.End) {
                closed++;
            } else if (statement.getEndTagName() != null && closed-- == 0) {
                return statement;
            }
        }
        return null;
    }

    /** Finds what Jinja finds when it compiles, and gives the names that the nodes read. */
    private static Set<String> check(List<Node> nodes, @Nullable Statement parent, boolean loopAround, int depth) {
        Set<String> names = new HashSet<>();
        boolean afterElse = false;
        for (Node node : nodes) {
            Statement statement = Statement.of(node);
            boolean inLoop = loopAround || (parent instanceof ForLoop && !afterElse);
            if (statement instanceof Statement.Branch branch) {
                boolean fits =
                        parent instanceof Statement.If || (parent instanceof ForLoop && branch.condition == null);
                requirePlace(fits && !afterElse, statement);
                afterElse = branch.condition == null;
            }
            requirePlace(inLoop || !(statement instanceof Statement.Jump), statement);
            // Under a condition, Jinja minds an unknown filter only when it is reached.
            boolean conditional = parent instanceof Statement.If || statement instanceof Statement.If;
            if (!conditional && !statement.uses().unknownFilters().isEmpty()) {
                throw statement.uses().unknownFilters().get(0);
            }
            names.addAll(statement.uses().names());
            if (!node.getChildren().isEmpty()) {
                boolean jumps = inLoop && !(statement instanceof Definition);
                Set<String> inner = check(node.getChildren(), statement, jumps, Limits.nested(depth));
                if (statement instanceof Definition definition) {
                    definition.bodyReads(inner);
                }
                names.addAll(inner);
            }
        }
        return names;
    }

    private static void requirePlace(boolean fits, Statement statement) {
        if (!fits) {
            throw new JinjaException("{% " + statement.getName() + " %} is out of place here.").at(statement.place);
        }
    }

    /** The tag library of one outline. */
    private static final class Numbered extends Scope {
        private final List<Statement> statements;

        Numbered(List<Statement> statements) {
            super(ROOT);
            this.statements = statements;
        }

        @Override
        public Tag getTag(String name) {
            Statement statement = statements.get(Integer.parseInt(name.substring(1)));
            return statement instanceof Statement.End ? new EndTag(statement) : statement;
        }
    }
}
