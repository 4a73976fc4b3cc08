import qualified Data.Map as Map

depth :: Integer -> Integer
depth n = if n == 0 then 0 else depth (n - 1) + 1

act :: Integer -> String
act 1 = "wrong"
act 2 = show (until (< 0) (+ 1) (0 :: Integer))
act 3 = show (Map.size (Map.fromList [(n, n) | n <- [1 .. 10000000 :: Integer]]))
act 4 = replicate 5000000 'x'
act mode@5 = show (1 `div` (mode - 5))
act 6 = depth 100000 `seq` act 0
act 7 = replicate 500000 ' ' ++ act 0
act _ = "é✓"

main :: IO ()
main = readLn >>= putStrLn . act
