//! The examples at the end of each command's `--help`.

const EXAMPLES: &str = "\
list
show take-one-or-two
start mex --language java
check mex mex.py
check mex mex.py --watch
run mex mex.py --input case.txt
stress mex mex.py --seconds 10
trace mex mex.py
hint mex
quiz 1
login https://grader.example.org --token TOKEN
submit mex mex.py
logout
new largest --kind function --problems course
verify course
export --problems course --learner for-learners
schema problem
regrade course/largest submissions.zip --out graded
regrade course/largest submissions.zip --out graded --audit
similar submissions.zip --problem course/largest
serve --problems course
worker --queue nats://queue.example.org:4222
admin backup copy.db
admin instructor-link tess@example.org --public-url https://grader.example.org
admin lti-invitation moodle --public-url https://grader.example.org
admin lti-platform edx --issuer https://lms.example.org --client-id ID --deployment-id 1 --auth-url URL --token-url URL --jwks-url URL
admin lti-new-key
admin new-key
admin retire-keys
admin migrate --database postgres://grader@db.example.org/grader
doctor
completions bash";

pub fn add(command: clap::Command) -> clap::Command {
    add_below(command, "")
}

fn add_below(command: clap::Command, above: &str) -> clap::Command {
    command.mut_subcommands(|command| {
        let name = format!("{above}{} ", command.get_name());
        let own = EXAMPLES.lines().filter(|line| format!("{line} ").starts_with(&name)).take(3);
        let text: String = own.map(|line| format!("\n  grader {line}")).collect();
        add_below(command.after_help(format!("Example:{text}")), &name)
    })
}

#[cfg(all(test, feature = "service"))]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_command_has_an_example_and_every_example_parses() {
        let all = add(crate::cli::Cli::command());
        for command in all.get_subcommands().flat_map(|it| it.get_subcommands().chain([it])) {
            assert!(command.get_after_help().unwrap().to_string().contains("grader "), "{}", command.get_name());
        }
        for line in EXAMPLES.lines() {
            all.clone()
                .try_get_matches_from(format!("grader {line}").split(' '))
                .unwrap_or_else(|error| panic!("{line}: {error}"));
        }
    }
}
