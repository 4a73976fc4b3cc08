// The `main` of a Catch2 suite, with a reporter that writes the records described in `suite/records.rs`.
#define CATCH_CONFIG_RUNNER
#define CATCH_AMALGAMATED_CUSTOM_MAIN
#define CATCH_CONFIG_NO_POSIX_SIGNALS
#include "grader_catch.h"

#include <cctype>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

namespace grader {

const std::size_t max_field = 4000;
std::string mark;

void write(const std::vector<std::string> &fields) {
    std::string record;
    for (const std::string &field : fields) record += std::string(field.c_str()).substr(0, max_field) + '\0';
    record.pop_back();
    record = mark + record + mark;
    std::cout.flush();
    std::fwrite(record.data(), 1, record.size(), stdout);
    std::fflush(stdout);
}

#if CATCH_VERSION_MAJOR >= 3
using Base = Catch::StreamingReporterBase;
#else
class Reporter;
using Base = Catch::StreamingReporterBase<Reporter>;
#endif

class Reporter : public Base {
    std::string name, status;
    std::vector<std::string> details;
    std::chrono::steady_clock::time_point started;

    void note(const Catch::AssertionStats &stats) {
        const Catch::AssertionResult &result = stats.assertionResult;
        auto kind = result.getResultType();
        // The signal is raised again, and the process ends by it.
        if (kind == Catch::ResultWas::FatalErrorCondition) status = "crash";
        if (result.isOk() || status != "pass") return;
        std::string message, expansion = result.getExpandedExpression();
        std::string place = result.getSourceInfo().file + (":" + std::to_string(result.getSourceInfo().line));
        if (kind == Catch::ResultWas::ThrewException) {
            status = "error";
            details = {"", place, "An exception was not caught: " + std::string(result.getMessage()) + "\n"};
            return;
        }
        if (result.hasExpression()) message = result.getExpressionInMacro() + "\n";
        if (result.hasExpandedExpression()) message += expansion + "\n";
        if (kind == Catch::ResultWas::DidntThrowException) message += "No exception was thrown.\n";
        for (const auto &info : stats.infoMessages) message += info.message + "\n";
        status = "fail";
        details = {message, place, ""};
        for (const std::string sign : {" == ", "\n==\n"}) {
            std::size_t at = expansion.find(sign);
            if (result.hasExpandedExpression() && at != std::string::npos && at == expansion.rfind(sign)) {
                details = {message, place, "", expansion.substr(0, at), expansion.substr(at + sign.size()), "either"};
            }
        }
    }

public:
    using Base::Base;

    static std::string getDescription() { return "records for the grader"; }

    void testCaseStarting(const Catch::TestCaseInfo &test) override {
        Base::testCaseStarting(test);
        name = test.name, status = "pass", details = {};
        write({"start", name, name});
        started = std::chrono::steady_clock::now();
    }

    void testCaseEnded(const Catch::TestCaseStats &stats) override {
        Base::testCaseEnded(stats);
        if (status == "crash") return;
#if CATCH_VERSION_MAJOR > 3 || (CATCH_VERSION_MAJOR == 3 && CATCH_VERSION_MINOR >= 3)
        if (stats.totals.testCases.skipped > 0) status = "skip";
#endif
        // A test may be marked as one that should fail, or that may.
        if (stats.totals.testCases.failedButOk > 0) status = "pass";
        if (stats.totals.testCases.failed > 0 && status == "pass") status = "fail";
        auto time = std::chrono::duration_cast<std::chrono::microseconds>(std::chrono::steady_clock::now() - started);
        details.insert(details.begin(), {status, name, std::to_string(time.count())});
        write(details);
    }

#if CATCH_VERSION_MAJOR >= 3
    void assertionEnded(const Catch::AssertionStats &stats) override { note(stats); }
#else
    void assertionStarting(const Catch::AssertionInfo &) override {}

    bool assertionEnded(const Catch::AssertionStats &stats) override {
        note(stats);
        return true;
    }
#endif
};

}  // namespace grader

using GraderReporter = grader::Reporter;
CATCH_REGISTER_REPORTER("grader", GraderReporter)

int main(int, char **argv) {
    grader::mark = std::getenv("GRADER_MARK");
    // What a test printed before it crashed is the learner's best evidence.
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    std::string wanted;
    for (int letter; (letter = std::getchar()) != EOF;) {
        if (letter != 0 && !std::isalnum(letter)) wanted += '\\';
        wanted += letter == 0 ? ',' : static_cast<char>(letter);
    }
    const char *options[] = {argv[0], "--reporter", "grader", "--order", "decl", "--rng-seed", "1"};
    Catch::Session session;
    session.applyCommandLine(7, options);
    if (!wanted.empty()) session.configData().testsOrTags = {wanted};
    session.run();
    std::_Exit(0);
}
