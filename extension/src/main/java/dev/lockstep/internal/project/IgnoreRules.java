package dev.lockstep.internal.project;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The patterns of a {@code .dbtignore} file, which are those of git. */
final class IgnoreRules {
    private static final Pattern PIECE = Pattern.compile("\\*\\*/|\\*\\*|\\*|\\?|\\[!?\\w[\\w-]*]|.");

    private record Rule(Pattern paths, boolean ignores) {}

    private final List<Rule> rules;

    IgnoreRules(String text) {
        rules = text.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .map(IgnoreRules::rule)
                .toList();
    }

    boolean ignores(String path) {
        boolean ignored = false;
        for (Rule rule : rules) {
            if (rule.paths().matcher(path).matches()) {
                ignored = rule.ignores();
            }
        }
        return ignored;
    }

    private static Rule rule(String line) {
        String glob = line.replaceAll("^!|/$", "");
        String regex = PIECE.matcher(glob.replaceFirst("^/", ""))
                .results()
                .map(piece -> regex(piece.group()))
                .collect(Collectors.joining());
        return new Rule(
                Pattern.compile((glob.contains("/") ? "" : "(.*/)?") + regex + "(/.*)?"), !line.startsWith("!"));
    }

    private static String regex(String piece) {
        return switch (piece) {
            case "**/" -> "(.*/)?";
            case "**" -> ".*";
            case "*" -> "[^/]*";
            case "?" -> "[^/]";
            default -> piece.length() > 2 ? piece.replace('!', '^') : Pattern.quote(piece);
        };
    }
}
