package dev.lockstep.internal.jinja;

import com.hubspot.jinjava.interpret.Context;
import com.hubspot.jinjava.interpret.JinjavaInterpreter;
import com.hubspot.jinjava.tree.Node;
import com.hubspot.jinjava.tree.TagNode;
import dev.lockstep.assertions.internal.text.Names;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Runs the nodes of one block in that block's scope. */
final class Interpreter extends JinjavaInterpreter {
    private final Globals globals;
    private final boolean forgives;
    private final Output output;
    private final boolean isNative;
    private Statement.@Nullable Jump jump;

    Interpreter(Globals globals, boolean forgives, Output output) {
        this(Scope.ROOT, globals, forgives, output, output instanceof NativeOutput);
    }

    Interpreter(Context outer, Globals globals, boolean forgives, Output output, boolean isNative) {
        super(BareJinjava.ENGINE, new Scope(outer), BareJinjava.CONFIG);
        Limits.spend(Limits.CALL_WORK);
        this.globals = globals;
        this.forgives = forgives;
        this.output = output;
        this.isNative = isNative;
    }

    /** An interpreter for a block inside this one. */
    Interpreter inner(Output innerOutput) {
        return new Interpreter(getContext(), globals, forgives, innerOutput, isNative);
    }

    /** The definition at a node as a function that sees this scope. */
    Macro closure(TagNode definition) {
        return new Macro(definition, getContext(), globals, forgives);
    }

    void runTemplate(List<Node> nodes) {
        for (Node node : nodes) {
            try {
                run(List.of(node));
            } catch (Return e) {
                throw new JinjaException("return() can only end a macro.").at(Statement.of(node).place);
            }
        }
    }

    void run(List<Node> nodes) {
        run(nodes.iterator());
    }

    /** Runs up to the end, the next branch or a jump. */
    void run(Iterator<Node> nodes) {
        while (jump == null && nodes.hasNext()) {
            TagNode node = (TagNode) nodes.next();
            if (node.getTag() instanceof Statement.Branch) {
                return;
            }
            Limits.spend(Limits.ELEMENT_WORK);
            // TagNode.render would wrap the exceptions of the host's functions.
            node.getTag().interpret(node, this);
        }
    }

    Object lookup(String name) {
        Object value = getContext().get(name);
        value = value == null ? globals.lookup(name) : value;
        value = value == null ? JinjaGlobals.lookup(name) : value;
        return value == null ? new Undefined(() -> "'" + name + "' is undefined." + hint(name), forgives) : value;
    }

    private String hint(String name) {
        Set<String> known = new TreeSet<>(globals.names());
        known.addAll(getContext().keySet());
        known.addAll(JinjaGlobals.names());
        if (known.contains(Definition.PREFIX + name)) {
            return " dbt only finds macros that are defined in the macro paths.";
        }
        return Names.nearest(name, known).isPresent() ? Names.hint(name, known) : "";
    }

    void jump(Statement.Jump taken) {
        jump = taken;
    }

    /** Carries on a break or continue that ended an inner block; false if none did. */
    boolean adoptJump(Interpreter inner) {
        jump = inner.jump;
        return jump != null;
    }

    Statement.@Nullable Jump takeJump() {
        Statement.Jump taken = jump;
        jump = null;
        return taken;
    }

    Output output() {
        return output;
    }

    boolean forgives() {
        return forgives;
    }

    boolean isNative() {
        return isNative;
    }
}
