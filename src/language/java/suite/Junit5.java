package grader;

import java.util.ArrayList;
import java.util.List;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.opentest4j.AssertionFailedError;

/** Runs the JUnit 5 classes that its arguments name. */
public final class Junit5 implements TestExecutionListener {
    private final Recorder recorder;
    private final boolean hasSeveralClasses;
    private TestPlan plan;

    private Junit5(Recorder recorder, boolean hasSeveralClasses) {
        this.recorder = recorder;
        this.hasSeveralClasses = hasSeveralClasses;
    }

    public static void main(String[] classes) throws Exception {
        Recorder recorder = new Recorder();
        LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request()
                .filters(EngineFilter.includeEngines("junit-jupiter"))
                .configurationParameter("junit.jupiter.execution.parallel.enabled", "false");
        for (String id : recorder.wanted) request.selectors(DiscoverySelectors.selectUniqueId(id));
        if (recorder.wanted.isEmpty()) {
            for (String name : classes) request.selectors(DiscoverySelectors.selectClass(name));
        }
        try {
            LauncherFactory.create().execute(request.build(), new Junit5(recorder, classes.length > 1));
        } catch (Throwable error) {
            recorder.broken("", error);
        }
        recorder.leave();
    }

    @Override
    public void testPlanExecutionStarted(TestPlan started) {
        plan = started;
    }

    @Override
    public void executionStarted(TestIdentifier test) {
        if (!test.isTest()) return;
        List<String> names = new ArrayList<>();
        for (TestIdentifier part = test; part.getParentId().isPresent(); part = plan.getParent(part).get()) {
            String name = part.getDisplayName();
            names.add(0, name.matches("\\w+\\(.*\\)") ? name.substring(0, name.indexOf('(')) : name);
        }
        String name = String.join(" › ", names.subList(hasSeveralClasses ? 0 : 1, names.size()));
        recorder.start(test.getUniqueId(), name, test.getParentId().orElse(""));
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        Throwable error = result.getThrowable().orElse(null);
        if (result.getStatus() != TestExecutionResult.Status.FAILED) {
            if (test.isTest()) recorder.end(error == null ? "pass" : "skip", test.getUniqueId());
        } else if (test.isTest()) {
            recorder.fail(test.getUniqueId(), error, compared(error));
        } else {
            recorder.broken(test.getUniqueId(), error);
        }
    }

    private static String[] compared(Throwable error) {
        if (!(error instanceof AssertionFailedError)) return null;
        AssertionFailedError failure = (AssertionFailedError) error;
        if (!failure.isExpectedDefined() || !failure.isActualDefined()) return null;
        return new String[] {
            failure.getExpected().getStringRepresentation(), failure.getActual().getStringRepresentation()
        };
    }
}
