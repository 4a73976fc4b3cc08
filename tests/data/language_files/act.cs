using System;
using System.Linq;
using System.Numerics;

class Act
{
    static int Depth(int n) => n == 0 ? 0 : Depth(n - 1) + 1;

    static byte[] Block()
    {
        var block = new byte[1 << 20];
        for (int i = 0; i < block.Length; i += 1024) block[i] = 1;
        return block;
    }

    static void Main()
    {
        int mode = (int)BigInteger.Parse(Console.ReadLine());
        string answer = mode == 1 ? "wrong" : "é✓";
        while (mode == 2) { }
        if (mode == 3) Enumerable.Range(0, 400).Select(_ => Block()).ToList();
        if (mode == 4) answer = new string('x', 5 << 20);
        if (mode == 5) Console.WriteLine(answer[mode]); // crashes here
        if (mode == 6) Depth(100000);
        if (mode == 7) answer = new string(' ', 500000) + answer;
        for (int i = 0; mode == 8 && i < 300; i++) Block();
        Console.WriteLine(answer);
        Environment.Exit(0);
    }
}
