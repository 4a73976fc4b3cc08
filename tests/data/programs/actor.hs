import System.Environment
import System.Exit

main = getArgs >>= act

act ("echo" : rest) = putStr (concatMap (\word -> "[" ++ word ++ "]") rest)
act ["copy", from, to] = readFile from >>= writeFile to >> appendFile from "more\n"
act ["fail"] = die "on purpose"
act ["crash"] = error "by mistake"
act ["roll"] = return ()
act _ = interact (\text -> "Total: " ++ show (sum (map read (lines text)) :: Int))
