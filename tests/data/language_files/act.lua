local function depth(n) return n == 0 and 0 or depth(n - 1) + 1 end

local mode = io.read("n")
local answer = mode == 1 and "wrong" or "é✓"
while mode == 2 do end
local hoard = {}
while mode == 3 and #hoard < 400 do hoard[#hoard + 1] = ("x"):rep(1 << 10):rep(1 << 10) end
if mode == 4 then answer = ("x"):rep(5 << 20) end
if mode == 5 then print(hoard[1][1]) end -- crashes here
if mode == 6 then depth(100000) end
if mode == 7 then io.write((" "):rep(500000), answer) os.exit(0) end
for _ = 1, mode == 8 and 300 or 0 do local _ = ("x"):rep(1 << 10):rep(1 << 10) end
print(answer)
