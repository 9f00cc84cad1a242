package dev.lockstep.internal.verify;

import dev.lockstep.assertions.ModelRun;
import dev.lockstep.assertions.Work;
import dev.lockstep.assertions.internal.check.Allowances;
import dev.lockstep.assertions.internal.check.Check;
import dev.lockstep.assertions.internal.check.Request;
import dev.lockstep.assertions.internal.check.Verifier;
import dev.lockstep.assertions.internal.text.Names;
import dev.lockstep.internal.explain.Explainer;
import dev.lockstep.internal.project.Project;
import dev.lockstep.internal.scenario.Finding;
import dev.lockstep.internal.scenario.Play;
import dev.lockstep.internal.scenario.Verdict;
import dev.lockstep.internal.scenario.WorkMeter;
import dev.lockstep.internal.spec.BatchSpec;
import dev.lockstep.internal.spec.ScenarioSpec;
import dev.lockstep.internal.spec.ScenarioSpec.KnownFault;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The verdicts on one scenario. Nothing is played before it is asked for, and nothing is asked twice. */
public final class Verification implements ModelRun, Verifier {
    private final Project project;
    private final Map<Request, Verdict> verdicts = new HashMap<>();
    private final Map<Request, Outcome> explained = new HashMap<>();
    private final Set<Outcome> answers = new LinkedHashSet<>();
    private final Consumer<Verification> onFailure;
    private ScenarioSpec spec;
    private boolean played;
    private @Nullable Finding halt;

    public Verification(Project project, ScenarioSpec spec) {
        this(project, spec, failed -> {});
    }

    /** {@code onFailure} hears of each failure that is handed to a test, which may yet catch it. */
    public Verification(Project project, ScenarioSpec spec, Consumer<Verification> onFailure) {
        this.onFailure = onFailure;
        this.project = project;
        this.spec = spec;
    }

    public Project project() {
        return project;
    }

    /** The scenario, in which the failures that {@code failsWith} has confirmed are expected. */
    public synchronized ScenarioSpec spec() {
        return spec;
    }

    @Override
    public String model() {
        return spec().model();
    }

    @Override
    public String rows() {
        return rowsAfterBatch(spec().batches().size());
    }

    @Override
    public String rowsAfterBatch(int batch) {
        return Recording.textAfter(project, spec(), batch);
    }

    @Override
    public Work work() {
        return WorkMeter.measure(project, spec());
    }

    @Override
    public Optional<Failure> test(Request request) {
        return answer(outcome(request)).failure();
    }

    @Override
    public Optional<Failure> testKnownFault(Request request, @Nullable String kind) {
        return answer(KnownFaults.pin(
                        outcome(request), new KnownFault(request.check().name(), kind, ""), spec()))
                .failure();
    }

    @Override
    public int batchNamed(String name) {
        List<String> names = spec().batches().stream().map(BatchSpec::name).toList();
        if (name.isEmpty() || !names.contains(name)) {
            List<String> known = names.stream().filter(each -> !each.isEmpty()).toList();
            throw spec().place().error("no batch is named '" + name + "'." + Names.hint(name, known));
        }
        if (names.indexOf(name) != names.lastIndexOf(name)) {
            throw spec().place().error("several batches are named '" + name + "'. Give the batch's number.");
        }
        return names.indexOf(name) + 1;
    }

    /** Fails with the scenario's own failure if that came first. Throws if the scenario cannot be played at all. */
    public synchronized Outcome outcome(Request request) {
        if (Explorations.explores(request.check())) {
            Outcome runs = outcomeOfRuns();
            return runs.status().isBad()
                    ? runs
                    : explained.computeIfAbsent(request, unused -> Explorations.outcome(project, spec, request));
        }
        Verdict verdict = verdict(request);
        if (verdict instanceof Verdict.Broken broken) {
            return explained.computeIfAbsent(
                    request,
                    unused -> Outcome.explained(
                            new Witness(spec, request, broken.finding()),
                            Explainer.explain(project, spec, request, broken.finding())));
        }
        if (verdict instanceof Verdict.Unreached unreached) {
            return Outcome.unexplained(spec, unreached.halt());
        }
        if (verdict instanceof Verdict.Unanswerable unanswerable) {
            String reason = String.valueOf(unanswerable.reason().getMessage());
            return Outcome.of(request.check().name(), Status.COULD_NOT_RUN, reason);
        }
        if (request.check() instanceof Check.Fails fails
                && halt != null
                && halt.check().equals(Finding.RUN)) {
            expectFailure(request, halt.batch(), fails.text());
        }
        return Outcome.of(request.check().name(), Status.PASSED, "");
    }

    /** Whether each run went as its batch expects. It costs a play only if there has been none. */
    public synchronized Outcome outcomeOfRuns() {
        if (!played) {
            play(List.of());
        }
        return halt == null ? Outcome.of(Finding.RUN, Status.PASSED, "") : Outcome.unexplained(spec, halt);
    }

    /** Notes that a test is given this outcome. */
    public synchronized Outcome answer(Outcome outcome) {
        answers.add(outcome);
        if (outcome.status() == Status.FAILED) {
            onFailure.accept(this);
        }
        return outcome;
    }

    /** What the test has been told so far. */
    public synchronized List<Outcome> answers() {
        return List.copyOf(answers);
    }

    /** Settles these checks in one play, ahead of the questions about them. */
    public synchronized void prepare(List<Check> checks, Allowances allowances) {
        play(checks.stream()
                .filter(check -> !Explorations.explores(check))
                .map(check -> new Request(check, allowances, Request.USUAL_BATCHES))
                .distinct()
                .toList());
    }

    synchronized Verdict verdict(Request request) {
        if (!verdicts.containsKey(request)) {
            play(withCompanions(request));
        }
        return Objects.requireNonNull(verdicts.get(request));
    }

    /** The default checks are nearly always asked together, so one of them brings the others. */
    private List<Request> withCompanions(Request request) {
        boolean usual = Play.DEFAULT_CHECKS.stream()
                .anyMatch(check -> check.name().equals(request.check().name()));
        Stream<Request> companions = Play.DEFAULT_CHECKS.stream()
                .filter(check -> usual && !check.name().equals(request.check().name()))
                .map(check -> new Request(check, request.allowances(), request.batch()))
                .filter(companion -> !verdicts.containsKey(companion));
        return Stream.concat(Stream.of(request), companions).toList();
    }

    private void play(List<Request> requests) {
        Play play = Play.of(project, spec, requests);
        verdicts.putAll(play.verdicts());
        halt = play.halt();
        played = true;
    }

    /** The scenario stopped at this batch; if that is the failure that was asked for, it now goes on. */
    private void expectFailure(Request request, int batch, String text) {
        boolean anotherWasMeant = request.batch() == Request.USUAL_BATCHES
                ? spec.batches().stream()
                        .limit(batch)
                        .anyMatch(each -> each.expectation().error() != null)
                : request.batch() != batch;
        if (anotherWasMeant) {
            return;
        }
        List<BatchSpec> batches = new ArrayList<>(spec.batches());
        BatchSpec.Expectation own = batches.get(batch - 1).expectation();
        batches.set(
                batch - 1,
                batches.get(batch - 1).expecting(new BatchSpec.Expectation(own.rows(), own.columns(), text)));
        spec = spec.withBatches(List.copyOf(batches));
        verdicts.values().removeIf(Verdict.Unreached.class::isInstance);
        halt = null;
        played = batch == batches.size() && own.equals(BatchSpec.Expectation.NONE);
    }

    @Override
    public String toString() {
        return "the run of " + model();
    }
}
