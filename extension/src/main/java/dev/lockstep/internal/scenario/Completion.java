package dev.lockstep.internal.scenario;

import dev.lockstep.assertions.internal.diff.Column;
import dev.lockstep.assertions.internal.text.Place;
import dev.lockstep.internal.context.Manifest;
import dev.lockstep.internal.context.Node;
import dev.lockstep.internal.infer.Declarations;
import dev.lockstep.internal.infer.GivenColumn;
import dev.lockstep.internal.infer.InferredColumn;
import dev.lockstep.internal.infer.InferredInput;
import dev.lockstep.internal.infer.InputColumn;
import dev.lockstep.internal.infer.InputInference;
import dev.lockstep.internal.infer.Origin;
import dev.lockstep.internal.rows.Headers;
import dev.lockstep.internal.rows.RowLoader;
import dev.lockstep.internal.rows.Rows;
import dev.lockstep.internal.spec.ScenarioSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Gives a scenario's inputs the columns that the SQL reads and the rows leave out, with types that bind. */
final class Completion {
    private static final int MOST_NAMED = 12;

    private final ScenarioSpec spec;
    private final RowLoader loader;
    private final Set<String> misspelt = new LinkedHashSet<>();

    /** By node id: the columns that the scenario or the project states, or that the rows have. */
    private final Map<String, List<GivenColumn>> given;

    Completion(ScenarioSpec spec, RowLoader loader, Map<String, List<GivenColumn>> given) {
        this.spec = spec;
        this.loader = loader;
        this.given = given;
    }

    /** The inputs as this model needs them, and an empty table for each of its sources that is not among them. */
    List<Input> complete(List<Input> inputs, Manifest manifest, Node model) {
        InputInference inference = infer(inputs, manifest, model);
        Map<String, Input> completed = new LinkedHashMap<>();
        inputs.forEach(input -> completed.put(input.node().id(), input));
        for (InferredInput inferred : inference.inputs()) {
            Node node = inferred.node();
            Input before = completed.getOrDefault(node.id(), new Input(node.name(), node, List.of()));
            List<String> present = before.columns().stream().map(Column::name).toList();
            List<InferredColumn> wanted = inferred.columns().stream()
                    .filter(column -> present.contains(column.name())
                            || (inference.isNeeded(new InputColumn(node.id(), column.name()))
                                    && !Inputs.isAddedBySql(spec, column.name())
                                    && !(column.read() && isSlip(before, column, inferred, inference, manifest))))
                    .toList();
            completed.put(
                    node.id(),
                    new Input(
                            before.name(),
                            before.node(),
                            (wanted.isEmpty() ? inferred.columns().subList(0, 1) : wanted)
                                    .stream().map(InferredColumn::column).toList()));
        }
        return List.copyOf(completed.values());
    }

    /** For the reader of a failure: what the model reads and the scenario says nothing of. */
    List<String> notes(List<Input> inputs, Manifest manifest, Node model) {
        List<String> notes = new ArrayList<>(misspelt);
        for (Input input : inputs) {
            List<String> headers = headersOf(input);
            List<String> absent = input.columns().stream()
                    .map(Column::name)
                    .filter(name -> Headers.indexOf(name, headers) < 0)
                    .toList();
            if (spec.batches().stream().anyMatch(batch -> !batch.sql().isEmpty()) || absent.isEmpty()) {
                continue;
            }
            InputInference inference = infer(inputs, manifest, model);
            List<String> read = absent.stream()
                    .filter(name -> inference
                            .firstRead(new InputColumn(input.node().id(), name))
                            .isPresent())
                    .toList();
            if (headers.isEmpty() && !spec.columns().containsKey(input.name())) {
                notes.add("Empty, since the scenario does not name it: " + input.name());
            } else if (!headers.isEmpty() && !read.isEmpty()) {
                notes.add("NULL, since the rows of " + input.name() + " leave them out: "
                        + String.join(", ", read.subList(0, Math.min(read.size(), MOST_NAMED)))
                        + (read.size() > MOST_NAMED ? " and " + (read.size() - MOST_NAMED) + " more" : ""));
            }
        }
        return notes;
    }

    private InputInference infer(List<Input> inputs, Manifest manifest, Node model) {
        Map<String, List<GivenColumn>> known = new HashMap<>();
        for (Input input : inputs) {
            Map<String, GivenColumn> columns = new LinkedHashMap<>();
            input.columns().forEach(column -> columns.put(column.name(), new GivenColumn(column.name(), "", false)));
            given.getOrDefault(input.node().id(), List.of()).forEach(column -> columns.put(column.name(), column));
            known.put(input.node().id(), List.copyOf(columns.values()));
        }
        return InputInference.of(manifest, model, known);
    }

    /**
     * A missing column beside one of nearly the same name is a typing mistake. It is not added, so the run fails at
     * the line that reads it, as it would under dbt.
     */
    private boolean isSlip(
            Input input, InferredColumn missing, InferredInput all, InputInference inference, Manifest manifest) {
        List<InferredColumn> near = all.columns().stream()
                .filter(other -> Spelling.isSlip(missing.name(), other.name(), true))
                .toList();
        if (near.isEmpty()) {
            return false;
        }
        Set<String> inYaml = Declarations.inYaml(manifest, input.node()).keySet();
        List<String> declared = Stream.concat(
                        inYaml.stream(), spec.columns().getOrDefault(input.name(), Map.of()).keySet().stream())
                .toList();
        boolean exists = missing.origin() != Origin.GUESS || Headers.indexOf(missing.name(), declared) >= 0;
        Place read = inference
                .firstRead(new InputColumn(input.node().id(), missing.name()))
                .orElse(spec.place());
        for (InferredColumn other : near) {
            boolean isDeclared = Headers.indexOf(other.name(), declared) >= 0;
            Optional<Rows> rows = rowsOf(input)
                    .filter(each -> Headers.indexOf(other.name(), loader.header(each)) >= 0)
                    .findFirst();
            boolean stray = rows.isPresent() && !other.read() && !isDeclared;
            if (!Spelling.isSlip(missing.name(), other.name(), stray)) {
                continue;
            }
            String wayOut = " If both exist, list both under `columns`.";
            if (stray) {
                String complaint = "nothing reads the column '" + other.name() + "' of " + input.name() + ", and "
                        + read + " reads '" + missing.name() + "', which the rows lack. One of the two is misspelt."
                        + wayOut;
                misspelt.add(rows.get().place() + ": " + complaint);
                return true;
            }
            if (!exists && (isDeclared || rows.isPresent())) {
                misspelt.add(read + ": " + input.name() + " has no column '" + missing.name() + "'. Did you mean '"
                        + other.name() + "'?" + wayOut);
                return true;
            }
        }
        return false;
    }

    private List<String> headersOf(Input input) {
        return rowsOf(input).flatMap(rows -> loader.header(rows).stream()).toList();
    }

    private Stream<Rows> rowsOf(Input input) {
        return Inputs.rowsOf(spec, input.name()).stream();
    }
}
