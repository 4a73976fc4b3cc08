name: Ruby
extensions: [rb]
build: [[ruby, --disable-gems, -c, "{main}"]]
run: [ruby, "{flags}", "{main}"]
locate: {ruby: [--disable-gems, -rrbconfig, -e, puts RbConfig.ruby]}
version: [ruby, --version]
install: "install Ruby: `apt install ruby`"
env:
  RUBY_THREAD_VM_STACK_SIZE: "{stack_bytes}"
hello: |
  require "set"
  puts "ok"
allowance: {time_ms: 150, memory_mib: 64}
hide_lines: [Syntax OK]
out_of_memory: [(NoMemoryError), failed to allocate memory]
uncaught: [":in `", ":in '"]
seed_env: {RUBYOPT: "-r{dir}/grader_seed.rb"}
files:
  grader_seed.rb: |
    if ENV["GRADER_SEED"]
      Random.srand(ENV["GRADER_SEED"].to_i)
      def srand(_own = nil)
        Random.srand(ENV["GRADER_SEED"].to_i)
      end
    end
crashes:
  SystemStackError: recursion
  ZeroDivisionError: division_by_zero
  IndexError: index
  EOFError: past_input
  LoadError: package
  ArgumentError:
  FrozenError:
  KeyError:
  NameError:
  NoMethodError:
  RuntimeError:
  TypeError:
starters:
  program: |
    # Each gets reads one line. Print no prompt: all that you print is your answer.
    words = gets.to_s.split

    # For a line of numbers: numbers = gets.split.map(&:to_i)
    # Work out the answer and print it in place of the question mark.
    puts "?"
  game: |
    # Without this line your opponent would never see your moves.
    $stdout.sync = true

    # Each gets reads one line from your opponent. Print no prompt.
    words = gets.to_s.split

    # Print each move in place of the question mark, then read the reply.
    puts "?"
