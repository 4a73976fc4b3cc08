local mode = arg[1]
if mode == "echo" then
  for at = 2, #arg do io.write("[", arg[at], "]") end
elseif mode == "copy" then
  io.open(arg[3], "w"):write(io.open(arg[2]):read("a"))
  io.open(arg[2], "a"):write("more\n")
elseif mode == "fail" then
  os.exit(1)
elseif mode == "crash" then
  error("by mistake")
elseif mode == "roll" then
  math.randomseed(os.time())
  print(math.random(1000000000))
else
  print("Total: " .. io.read("n") + io.read("n"))
end
