fun depth(n: Int): Int = if (n == 0) 0 else depth(n - 1) + 1

fun main() {
    val mode = readLine()!!.toInt()
    var answer = if (mode == 1) "wrong" else "é✓"
    while (mode == 2) {}
    if (mode == 3) println(List(400) { ByteArray(1 shl 20) }.size)
    if (mode == 4) answer = "x".repeat(5 shl 20)
    if (mode == 5) println(1 / (mode - 5)) // crashes here
    if (mode == 6) depth(100_000)
    if (mode == 7) answer = " ".repeat(500_000) + answer
    if (mode == 8) repeat(300) { ByteArray(1 shl 20) }
    println(answer)
    kotlin.system.exitProcess(0)
}
