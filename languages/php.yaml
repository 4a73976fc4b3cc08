name: PHP
extensions: [php]
# The host's php.ini is left out, so that a program behaves alike on every machine.
build:
  - [php, -n, grader_settings.php, "{main}"]
  - [php, -n, -c, grader_php.ini, -l, "{main}"]
run: [php, -n, -c, grader_php.ini, -d, "auto_prepend_file={dir}/grader_readline.php", "{flags}", "{main}"]
locate: {php: [-n, -r, echo PHP_BINARY;]}
version: [php, -n, --version]
install: "install PHP: `apt install php-cli php-mbstring php-bcmath`"
files:
  grader_settings.php: |
    <?php
    $settings = "display_errors=stderr\nlog_errors=0\nhtml_errors=0\nmemory_limit=-1\ndate.timezone=UTC\n";
    $settings .= "disable_functions=readline\n";
    // Distributions build these as separate libraries.
    foreach (["bcmath", "calendar", "ctype", "gmp", "iconv", "json", "mbstring", "tokenizer"] as $name) {
        if (!extension_loaded($name) && is_file(ini_get("extension_dir") . "/$name.so")) {
            $settings .= "extension=$name\n";
        }
    }
    file_put_contents("grader_php.ini", $settings);
    // The real readline() is missing from some builds, and in others it copies the input to the output.
    $readline = 'function readline($prompt = null) {
        if (getenv("GRADER_PROMPTS")) echo $prompt;
        $line = fgets(STDIN);
        return $line === false ? false : rtrim($line, "\r\n");
    }';
    // Unless the program defines its own.
    $source = file_get_contents($argv[1]);
    $has_its_own = preg_match('/^(<\?php\s+)?function\s+readline\s*\(/im', $source);
    $seed = '<?php if (getenv("GRADER_SEED") !== false) mt_srand((int) getenv("GRADER_SEED"));';
    file_put_contents("grader_readline.php", $seed . ($has_its_own ? "" : $readline));
hello: <?php echo "ok\n";
comment: //
allowance: {time_ms: 50, memory_mib: 32}
hide_lines: ["No syntax errors detected in ", "Errors parsing "]
out_of_memory: [Out of memory, "Fatal error: Allowed memory size of"]
uncaught: ["Fatal error: "]
crashes:
  DivisionByZeroError: division_by_zero
  ArgumentCountError:
  Call to undefined function:
  TypeError:
  ValueError:
starters:
  program: |
    <?php
    // Each fgets reads one line. Print no prompt: all that you print is your answer.
    $words = explode(" ", trim(fgets(STDIN)));

    // Work out the answer and print it in place of the question mark.
    echo "?\n";
  game: |
    <?php
    // Each fgets reads one line from your opponent. Print no prompt.
    $words = explode(" ", trim(fgets(STDIN)));

    // Print each move in place of the question mark, then read the reply.
    echo "?\n";
