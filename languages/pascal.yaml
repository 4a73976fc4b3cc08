name: Pascal
extensions: [pas, pp, dpr, lpr]
build:
  - [fpc, -l-, -v0, -ve, -O2, -Sgic, -dONLINE_JUDGE, "{flags}", -oprog, "{main}"]
  - [sh, -c, "test -x prog || { echo '{main}: Error: this is a unit, not a program'; exit 1; }"]
run: [./prog]
version: [fpc, -iV]
install: "install Free Pascal: `apt install fp-compiler`"
paths: [/etc/fpc.cfg, "{root}/etc/fpc.cfg"]
hello: |
  uses SysUtils, Math;
  begin writeln('ok') end.
comment: //
hide_lines: [returned an error exitcode, "Fatal: Compilation aborted", "contains output sections"]
out_of_memory: [Runtime error 203, EOutOfMemory]
uncaught: ["Runtime error ", An unhandled exception occurred]
crashes:
  Runtime error 106:
  Runtime error 200: division_by_zero
  Runtime error 201: index
  Runtime error 202: recursion
  Runtime error 215: overflow
  Runtime error 216: memory
  EAccessViolation: memory
  EConvertError:
  EDivByZero: division_by_zero
  EInOutError:
  EIntOverflow: overflow
  ERangeError: index
starters:
  program: |
    // An integer ends at 32767, so use longint or int64 for numbers.
    var
      line: ansistring;
    begin
      // Each readln reads one line. Print no prompt: all that you print is your answer.
      readln(line);

      // Work out the answer and print it in place of the question mark.
      writeln('?');
    end.
  game: |
    var
      line: ansistring;
    begin
      // Each readln reads one line from your opponent. Print no prompt.
      readln(line);

      // Print each move in place of the question mark, then read the reply.
      // Without flush your opponent would never see the move.
      writeln('?');
      flush(output);
    end.
