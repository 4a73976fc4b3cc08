require "set"

def depth(n) = n == 0 ? 0 : depth(n - 1) + 1

mode = gets.to_i
answer = mode == 1 ? "wrong" : "é✓"
loop {} if mode == 2
hoard = Array.new(400) { "x" * (1 << 20) } if mode == 3
answer = "x" * (5 << 20) if mode == 4
puts 1 / (mode - 5) if mode == 5 # crashes here
depth(100_000) if mode == 6
if mode == 7
  print " " * 500_000, answer
  exit
end
300.times { "x" * (1 << 20) } if mode == 8
warn "debug"
puts answer
