name: Kotlin
extensions: [kt]
build:
  - [kotlinc, "{flags}", "{sources}", -include-runtime, -d, prog.jar]
run:
  - java
  - -XX:+UseSerialGC
  - -XX:-UsePerfData
  - -XX:ActiveProcessorCount=2
  - -XX:StackReservedPages=0
  - -XX:MaxJavaStackTraceDepth=64
  - -XX:+ExitOnOutOfMemoryError
  # The JVM's own messages would go to standard output.
  - -XX:+DisplayVMOutputToStderr
  - -Xlog:disable
  - -Xmn32m
  - -Xms40m
  - -Xmx{heap_mib}m
  - -Xss{stack_kib}k
  - -Dfile.encoding=UTF-8
  - -Dstdout.encoding=UTF-8
  - -Duser.language=en
  - -Duser.country=US
  - -DONLINE_JUDGE=true
  - -jar
  - prog.jar
uses: {java: java}
version: [kotlinc, -version]
install: "install a JDK and Kotlin: `micromamba install -c conda-forge kotlin`, or `apt install kotlin`"
paths: ["{root}/build.txt"]
env:
  # conda-forge's launcher needs it.
  CONDA_PREFIX: "{root}"
  JAVACMD: "{java}"
  JAVA_OPTS: >-
    -Xmx1024m -Xss16m -XX:+UseSerialGC -XX:-UsePerfData -XX:TieredStopAtLevel=1 -XX:ActiveProcessorCount=2
    -Djava.io.tmpdir=. -Dfile.encoding=UTF-8 -Dkotlin.colors.enabled=false
hello: |
  fun main() = println("ok")
comment: //
allowance: {time_ms: 500, memory_mib: 128}
hide_lines: ["Options -Xverify:none and -noverify were deprecated"]
out_of_memory: ["OutOfMemoryError: Java heap space", "OutOfMemoryError: Requested array size"]
uncaught: [Exception in thread "main"]
crashes:
  StackOverflowError: recursion
  ArithmeticException: division_by_zero
  IndexOutOfBoundsException: index
  ReadAfterEOFException: past_input
  ClassCastException:
  IllegalArgumentException:
  IllegalStateException:
  NoSuchElementException:
  NullPointerException:
  NumberFormatException:
  no main manifest attribute:
starters:
  program: |
    fun main() {
        // Each readLine() reads one line. Print no prompt: all that you print is your answer.
        val words = readLine().orEmpty().trim().split(" ")

        // For a line of numbers: val numbers = words.map { it.toLong() }
        // Work out the answer and print it in place of the question mark.
        println("?")
    }
  game: |
    fun main() {
        // Each readLine() reads one line from your opponent. Print no prompt.
        val words = readLine().orEmpty().trim().split(" ")

        // Print each move in place of the question mark, then read the reply.
        println("?")
    }
