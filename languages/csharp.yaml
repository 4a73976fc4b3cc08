name: C#
extensions: [cs]
build:
  - [mcs, -optimize+, -debug, -codepage:utf8, -define:ONLINE_JUDGE, -r:System.Numerics, "{flags}", -out:prog.exe, "{sources}"]
run: [mono, --debug, prog.exe]
version: [mono, --version]
install: "install Mono: `apt install mono-mcs libmono-system-numerics4.0-cil`"
paths: [/etc/mono, "{root}/etc/mono"]
env:
  MONO_DISABLE_SHARED_AREA: "1"
  MONO_DEBUG: no-gdb-backtrace
  MONO_GC_PARAMS: major=marksweep,soft-heap-limit={memory_mib}m
hello: |
  class Hello { static void Main() { System.Console.WriteLine("ok"); } }
comment: //
allowance: {time_ms: 150, memory_mib: 48}
out_of_memory: [System.OutOfMemoryException]
uncaught: ["Unhandled Exception:"]
crashes:
  StackOverflowException: recursion
  DivideByZeroException: division_by_zero
  IndexOutOfRangeException: index
  ArgumentOutOfRangeException: index
  OverflowException: overflow
  ArgumentNullException:
  FormatException:
  InvalidCastException:
  InvalidOperationException:
  KeyNotFoundException:
  NullReferenceException:
starters:
  program: |
    using System;

    class Program
    {
        static void Main()
        {
            // Each ReadLine reads one line. Print no prompt: all that you print is your answer.
            string line = Console.ReadLine();

            // For a line of numbers: Array.ConvertAll(line.Trim().Split(' '), long.Parse)
            // Work out the answer and print it in place of the question mark.
            Console.WriteLine("?");
        }
    }
  game: |
    using System;

    class Program
    {
        static void Main()
        {
            // Each ReadLine reads one line from your opponent. Print no prompt.
            string line = Console.ReadLine();

            // Print each move in place of the question mark, then read the reply.
            Console.WriteLine("?");
        }
    }
