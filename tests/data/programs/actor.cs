using System;
using System.IO;

class Program {
    static int Main(string[] args) {
        if (args[0] == "echo") for (int at = 1; at < args.Length; at++) Console.Write("[" + args[at] + "]");
        if (args[0] == "copy") { File.WriteAllText(args[2], File.ReadAllText(args[1])); File.AppendAllText(args[1], "more\n"); }
        if (args[0] == "crash") throw new Exception();
        if (args[0] == "ask") Console.WriteLine("Total: " + (int.Parse(Console.ReadLine()) + int.Parse(Console.ReadLine())));
        return args[0] == "fail" ? 1 : 0;
    }
}
