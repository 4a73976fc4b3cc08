name: Bash
extensions: [sh, bash]
build: [[bash, -n, "{main}"]]
run: [bash, "{flags}", "{main}"]
version: [bash, --version]
install: "install Bash: `apt install bash`"
hello: echo ok
