mode, *rest = ARGV
case mode
when "echo" then puts rest.map { |word| "[#{word}]" }.join
when "copy" then File.write(rest[1], File.read(rest[0])) && File.write(rest[0], "more\n", mode: "a")
when "fail" then abort "on purpose"
when "crash" then raise "by mistake"
when "roll" then srand && puts(rand(10**9))
else print "Numbers: Total: ", $stdin.gets.to_i + $stdin.gets.to_i
end
