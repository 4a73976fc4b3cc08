var
  at, first, second: integer;
  line: string;
  f: text;
begin
  case ParamStr(1) of
    'echo': for at := 2 to ParamCount do write('[', ParamStr(at), ']');
    'copy': begin
      assign(f, ParamStr(2)); reset(f); readln(f, line); close(f);
      append(f); writeln(f, 'more'); close(f);
      assign(f, ParamStr(3)); rewrite(f); writeln(f, line); close(f);
    end;
    'fail': halt(1);
    'crash': writeln(1 div (ParamCount - 1));
    'roll': ;
  else
    write('First: '); readln(first); write('Second: '); readln(second);
    writeln('Total: ', first + second);
  end;
end.
