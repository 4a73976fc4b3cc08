cli-error = error:
cli-warning = warning:
cli-help = help:
cli-try = try { $command }
cli-preparing = Preparing { $name }. This happens only once.
cli-unconfined = no sandbox (isolation: none). The code can do all that you can. Run only code that you trust.
cli-no-file = there is no file { $name }
cli-no-file-help = check its spelling and its folder; you are in { $folder }
cli-is-folder = { $name } is a folder, not a file
cli-unreadable = cannot read { $name }: { $why }

refusal-unknown-language = cannot tell the language of { $name }
refusal-unknown-language-help = end its name in one of { $endings }, or pass --language
refusal-not-allowed = this exercise does not take { $language }
refusal-not-allowed-help = it takes { $allowed }
refusal-inexpressible = this exercise's function cannot be written in { $language }: { $why }
refusal-inexpressible-help = solve it in another language
refusal-toolchain = { $language } is not usable on this computer: { $why }
refusal-toolchain-help = to install it: { $install }
refusal-too-large = { $name } is larger than { $limit }
refusal-not-text = { $name } is not a text file
refusal-not-text-help = give the source file that you wrote, not a compiled program or a document
refusal-isolation = the { $tier } sandbox does not work here: { $why }

progress-unread = cannot read your progress in { $path }: { $why }
progress-unsaved = your progress was not saved in { $path }: { $why }
progress-newer = that file is from a newer release of grader
progress-set-aside = your progress file was damaged, so a new one was begun; the old one is now { $path }

check-compiling = Compiling
check-testing = Testing { $done }/{ $total }
check-explaining = Looking for the cause
check-mend-first-error = Fix the first error, then check again.
check-watching = Save { $name } to check it again. Ctrl-C stops.

run-this-input = on this input only
run-unchecked = Your program ran. This exercise has no reference to compare it with.
run-invalid = this input is not valid for the exercise: { $why }
run-call-help = write a call, or only its arguments, for { $signature }
run-call-example = write a call, such as { $call }
run-unfit-arguments = it does not give the arguments of { $signature }
run-ask-call = Type the arguments for { $signature }, then press Enter.
run-ask-input = Type the input, then press { $key } on an empty line.
run-needs-program = in this exercise you write an input, so there is no program of yours to run

list-other = Other exercises
list-solved = Solved: { $solved } of { $total }
list-all-solved = You have solved every exercise.

show-sample = Example { $number }
show-function = Function
show-limits = Limits
show-limits-are = { $seconds } s and { $memory } for each test
show-languages = Languages
show-forbidden = Not allowed
show-target = The program to break ({ $language })

start-wrote = Wrote { $name }. Open it in your editor and write your solution there.
start-wrote-input = Wrote the empty file { $name }. Put in it an input on which this program fails.
start-wrote-target = Saved this program as { $name }, for you to try.
start-exists = { $name } already exists, and was left as it is
start-unwritable = cannot write { $name }: { $why }

nudge-heading = Hint { $number } of { $total }
nudge-more = Try it first. Ask again for the next hint.
nudge-last = That was the last hint.
nudge-none = This exercise has no hints.

quiz-no-lesson = there is no lesson { $name }
quiz-none = This lesson has no questions.
quiz-question = Question { $number } of { $total }
quiz-ask = Your answer (a-{ $last }):
quiz-no-option = That is not one of the options. Type one letter from a to { $last }.
quiz-right = Right.
quiz-wrong = Not quite.
quiz-answer = The answer is { $letter }.
quiz-score = Right answers: { $right } of { $total }

doctor-sandbox = Sandbox
doctor-languages = Languages
doctor-in-use = in use
doctor-unconfined = limits only wall time and output; for your own code
doctor-cgroups = limits are backed by cgroups ({ $version })
doctor-no-cgroups = limits are kept by sampling and rlimits, without cgroups
doctor-not-installed = Not installed: { $names }
doctor-home = Progress and caches are in { $path }
doctor-mend-not-linux = It needs Linux. To grade other people's code, use a Linux virtual machine or WSL 2.
doctor-mend-landlock = It needs a kernel with Landlock switched on: /sys/kernel/security/lsm must list it. In a container, the seccomp profile must allow it too.
doctor-mend-container = A container usually forbids user namespaces. The landlock tier is made for that case.
doctor-mend-namespaces = It needs a kernel that lets ordinary users make user namespaces and mount in them. Ask your administrator, or use the landlock tier.
doctor-mend-sysctl =
    User namespaces are switched off. To switch them on until the next restart:
    sudo sysctl -w { $setting }
doctor-mend-apparmor =
    AppArmor restricts user namespaces, as on Ubuntu 24.04. To allow them for this program alone:
    echo { $profile } | sudo tee /etc/apparmor.d/grader
    sudo apparmor_parser -r /etc/apparmor.d/grader
check-needs-file = name the file with your solution too

site-bad-address = the address must start with https:// or http://
site-not-encrypted = this address does not use https, so others on the network could read your token.
site-ask-token = Your token:
site-is-key = this is the site's key; sign in with a learner's token
site-signed-in = Signed in as { $name } · { $place }
site-signed-out = You are signed out on this machine.
site-not-signed-in = you are not signed in to a class
site-bad-token = your token does not work: { $why }
site-unreachable = { $url } cannot be reached ({ $why }). Try again later, or work on this machine alone after `grader logout`.
site-not-a-grader = { $url } did not answer as a grader does ({ $status }); check the address
site-newer = the service is newer than this grader; update it
site-handed-in = your work was handed in, but its result cannot be shown here
site-exam = Handed in. This is an exam, so your score shows when it has closed for everyone.
site-due = due { $time }
site-closed = closed
site-grade = your grade: { $grade }
site-attempts-left = attempts left: { $count }
site-late = The deadline has passed. What you submit now loses { $percent }% of its score.
doctor-unconfined-measured = limits time, memory and output, and nothing else; for your own code
site-exam-elsewhere = This is not handed in for your exam. To hand it in, sign in with the link of the exam's class.
site-exam-no-hints = There are no hints during an exam.
