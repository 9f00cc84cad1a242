package dev.lockstep.internal.scenario;

import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.project.DbtPackage;
import dev.lockstep.internal.project.Memo;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.rows.Headers;
import dev.lockstep.internal.spec.ScenarioSpec;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Catches a scenario's slips that would otherwise go unnoticed: a name that nothing reads, next to one that is read. */
final class Spelling {
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[_\\d]+");
    private static final Pattern VAR = Pattern.compile("\\bvar\\s*\\(\\s*\\\\?['\"]([^'\"\\\\]+)");

    private final ScenarioSpec spec;
    private final Project project;
    private final Supplier<String> code;

    Spelling(ScenarioSpec spec, Project project, List<Node> lineage) {
        this.spec = spec;
        this.project = project;
        this.code = Memo.lazy(() -> lineage.stream()
                .map(node -> node.definition().code() + node.definition().properties())
                .collect(Collectors.joining("\n")));
    }

    void checkVars() {
        checkVars(spec.settings().vars(), spec.place());
        spec.batches().forEach(batch -> checkVars(batch.run().vars(), batch.place()));
    }

    void checkVars(Map<String, Object> vars, Place place) {
        for (String name : vars.keySet()) {
            if (!mentions(code.get(), name)) {
                String everything = code.get() + project.derived(String.class, Spelling.class, this::sharedCode);
                List<String> read = VAR.matcher(everything)
                        .results()
                        .map(call -> call.group(1))
                        .distinct()
                        .toList();
                if (!mentions(everything, name) && Names.nearest(name, read).isPresent()) {
                    throw place.error("nothing reads the var '" + name + "'." + Names.hint(name, read));
                }
            }
        }
    }

    void checkHeader(String input, Place place, List<String> header, List<String> declared, List<String> allHeaders) {
        List<String> absent = Stream.concat(declared.stream(), allHeaders.stream())
                .filter(name -> Headers.indexOf(name, header) < 0)
                .distinct()
                .toList();
        if (absent.isEmpty()) {
            return;
        }
        String lower = Names.lower(code.get());
        List<String> meant = absent.stream()
                .filter(name -> declared.contains(name) || mentions(lower, Names.lower(name)))
                .toList();
        for (String name : header) {
            if (Headers.indexOf(name, declared) < 0
                    && !mentions(lower, Names.lower(name))
                    && Names.nearest(name, meant).isPresent()) {
                throw place.error(input + " has no column '" + name + "'." + Names.hint(name, meant)
                        + " If both exist, list them under `columns`.");
            }
        }
    }

    /**
     * Whether two names differ as a typing mistake does, and not as {@code address1} and {@code address2} or
     * {@code min_price} and {@code max_price} do. A name that is suspect already may be further off.
     */
    static boolean isSlip(String one, String other, boolean suspect) {
        if (Math.abs(one.length() - other.length()) > 2) {
            return false;
        }
        List<String> words = List.of(BETWEEN_WORDS.split(Names.lower(one), -1));
        List<String> others = List.of(BETWEEN_WORDS.split(Names.lower(other), -1));
        if (words.equals(others) || words.size() != others.size()) {
            return !one.equalsIgnoreCase(other) && one.replace("_", "").equalsIgnoreCase(other.replace("_", ""));
        }
        int[] differing = IntStream.range(0, words.size())
                .filter(i -> !words.get(i).equals(others.get(i)))
                .toArray();
        String word = words.get(differing[0]);
        String counterpart = others.get(differing[0]);
        int shorter = Math.min(word.length(), counterpart.length());
        boolean swapped = shorter == 2 && word.contentEquals(new StringBuilder(counterpart).reverse());
        return differing.length == 1
                && (swapped
                        || (shorter >= (suspect ? 2 : 3)
                                && (suspect
                                        || word.length() != counterpart.length()
                                        || word.charAt(0) == counterpart.charAt(0))
                                && Names.distance(word, counterpart) <= (suspect && shorter > 5 ? 2 : 1)));
    }

    private String sharedCode() {
        StringBuilder shared = new StringBuilder();
        for (DbtPackage owner : project.packages().values()) {
            shared.append(owner.settings());
            owner.macros().values().forEach(macro -> shared.append(macro.source()));
        }
        return shared.toString();
    }

    private static boolean mentions(String text, String word) {
        for (int at = text.indexOf(word); at >= 0 && !word.isEmpty(); at = text.indexOf(word, at + 1)) {
            if (!isWordCharacter(text, at - 1) && !isWordCharacter(text, at + word.length())) {
                return true;
            }
        }
        return false;
    }

    private static boolean isWordCharacter(String text, int at) {
        return at >= 0 && at < text.length() && (Character.isLetterOrDigit(text.charAt(at)) || text.charAt(at) == '_');
    }
}
