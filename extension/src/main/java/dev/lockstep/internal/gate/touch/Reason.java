package dev.lockstep.internal.gate.touch;

/**
 * Why a model was chosen.
 *
 * @param text such as {@code the macro cents changed}
 * @param node the model, or the ancestor that it is said of; empty if it is said of no node
 */
public record Reason(String text, String node, Weight weight) {
    /** How much it can mean for the table, least first. */
    public enum Weight {
        /** A scenario, or something that only a scenario reads. */
        CHECKS,
        /** Comments, white space or the place of a file, as far as the templates show. */
        LAYOUT,
        CODE,
        /** The base's side is not to be had. */
        UNKNOWN
    }

    /** For a reader who is looking at the given model. */
    public String describe(String model) {
        return node.isEmpty() || node.equals(model) || model.startsWith(node + ".v")
                ? text
                : "upstream " + node + ": " + text;
    }
}
