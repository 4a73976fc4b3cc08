package grader;

import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.Set;
import org.junit.ComparisonFailure;
import org.junit.runner.Description;
import org.junit.runner.JUnitCore;
import org.junit.runner.Request;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;

/** Runs the JUnit 4 classes that its arguments name. */
public final class Junit4 extends RunListener {
    private final Recorder recorder;
    private final boolean hasSeveralClasses;
    private Description running;

    private Junit4(Recorder recorder, boolean hasSeveralClasses) {
        this.recorder = recorder;
        this.hasSeveralClasses = hasSeveralClasses;
    }

    public static void main(String[] classes) throws Exception {
        Recorder recorder = new Recorder();
        JUnitCore core = new JUnitCore();
        core.addListener(new Junit4(recorder, classes.length > 1));
        Filter filter = new Wanted(new HashSet<>(recorder.wanted));
        for (String name : classes) {
            Class<?> tests = Class.forName(name, false, Junit4.class.getClassLoader());
            // JUnit runs only public classes, so any other is a helper.
            if (!Modifier.isPublic(tests.getModifiers()) || Modifier.isAbstract(tests.getModifiers())) continue;
            Request request = Request.aClass(tests);
            if (filter.shouldRun(request.getRunner().getDescription())) core.run(request.filterWith(filter));
        }
        recorder.leave();
    }

    private static String idOf(Description test) {
        return test.getClassName() + "#" + test.getMethodName();
    }

    @Override
    public void testStarted(Description test) {
        running = test;
        String owner = test.getClassName().replaceAll(".*[.$]", "") + " › ";
        recorder.start(idOf(test), (hasSeveralClasses ? owner : "") + test.getMethodName(), test.getClassName());
    }

    @Override
    public void testFailure(Failure failure) {
        Throwable error = failure.getException();
        if (running == null && !failure.getDescription().isTest()) {
            recorder.broken(failure.getDescription().getClassName() + "#", error);
        } else if (running != null) {
            ComparisonFailure both = error instanceof ComparisonFailure ? (ComparisonFailure) error : null;
            recorder.fail(idOf(running), error, both == null ? null : new String[] {both.getExpected(), both.getActual()});
            running = null;
        }
    }

    @Override
    public void testAssumptionFailure(Failure failure) {
        end("skip");
    }

    @Override
    public void testFinished(Description test) {
        end("pass");
    }

    private void end(String status) {
        if (running != null) recorder.end(status, idOf(running));
        running = null;
    }

    private static final class Wanted extends Filter {
        private final Set<String> ids;

        Wanted(Set<String> ids) {
            this.ids = ids;
        }

        @Override
        public boolean shouldRun(Description test) {
            for (Description inner : test.getChildren()) {
                if (shouldRun(inner)) return true;
            }
            return ids.isEmpty() || ids.contains(idOf(test));
        }

        @Override
        public String describe() {
            return "the wanted tests";
        }
    }
}
