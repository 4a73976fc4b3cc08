program Act;
uses Math;

function depth(n: longint): longint;
begin
  if n = 0 then depth := 0 else depth := max(depth(n - 1), 0) + 1
end;

var
  mode, i: longint;
  answer: ansistring;
  block: pointer;
begin
  readln(mode);
  answer := 'é✓';
  case mode of
    1: answer := 'wrong';
    2: while true do;
    3: for i := 1 to 400 do begin getmem(block, 1 shl 20); fillchar(block^, 1 shl 20, 1) end;
    4: answer := stringofchar('x', 5 shl 20);
    5: writeln(1 div (mode - 5));
    6: depth(100000);
    7: begin write(stringofchar(' ', 500000), answer); halt end;
  end;
  writeln(answer)
end.
