package grader_warm;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What a class file refers to, as chapter 4 of the JVM's specification lays it out, and the changes that it needs. */
final class ClassFile {
    static final String HOST = "grader_warm/Host";
    private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, FIELD = 9, METHOD = 10, INTERFACE_METHOD = 11;
    private static final int NAME_AND_TYPE = 12;
    /** The size of a constant's content, by its tag. */
    private static final int[] SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    private static final int PUBLIC = 0x1, INTERFACE = 0x200, INVOKESTATIC = 0xb8, IRETURN = 0xac;

    final String name;
    /** Without the brackets of arrays. */
    final Set<String> classes = new HashSet<>();
    final List<Member> members = new ArrayList<>();
    /** Its own, each as its name and its type. */
    final Set<String> methods = new HashSet<>();
    private final List<Constant> pool = new ArrayList<>();
    private final byte[] version;
    /** All that follows the constants. */
    private final ByteBuffer rest;
    private final int methodsAt;
    private final boolean hasIdentityHash;

    ClassFile(byte[] bytes) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
        version = in.readNBytes(8);
        pool.add(null);
        for (int count = in.readUnsignedShort(); pool.size() < count; ) {
            int tag = in.readUnsignedByte();
            pool.add(tag == UTF8 ? new Constant(in.readUTF()) : new Constant(tag, in.readNBytes(SIZES[tag])));
            if (tag == LONG || tag == DOUBLE) {
                pool.add(null);
            }
        }
        for (Constant constant : pool) {
            int tag = constant == null ? 0 : constant.tag;
            if (tag == CLASS) {
                String type = text(constant, 0);
                if (!type.startsWith("[") || type.endsWith(";")) {
                    classes.add(type.startsWith("[") ? type.substring(type.indexOf('L') + 1, type.length() - 1) : type);
                }
            } else if (tag == FIELD || tag == METHOD || tag == INTERFACE_METHOD) {
                members.add(new Member(constant));
            }
        }
        rest = ByteBuffer.wrap(in.readAllBytes());
        boolean isInterface = (rest.getChar() & INTERFACE) != 0;
        name = text(pool.get(rest.getChar()), 0);
        boolean extendsObject = text(pool.get(rest.getChar()), 0).equals("java/lang/Object");
        skip(2 * rest.getChar());
        readDeclarations(new HashSet<>());
        methodsAt = rest.position();
        readDeclarations(methods);
        hasIdentityHash = !isInterface && extendsObject && !methods.contains("hashCode()I");
    }

    private void readDeclarations(Set<String> found) {
        for (int left = rest.getChar(); left > 0; left--) {
            skip(2);
            found.add(pool.get(rest.getChar()).text + pool.get(rest.getChar()).text);
            for (int attributes = rest.getChar(); attributes > 0; attributes--) {
                skip(2);
                skip(rest.getInt());
            }
        }
    }

    private void skip(int count) {
        rest.position(rest.position() + count);
    }

    private String text(Constant constant, int part) {
        return pool.get(constant.content.getChar(2 * part)).text;
    }

    void rename(String from, String to) {
        for (Constant constant : pool) {
            if (constant != null && constant.tag == UTF8) {
                constant.text = constant.text.replace(from, to);
            }
        }
    }

    /** With the host's {@code exit}, and with a {@code hashCode} that refuses, since an object's own depends on earlier runs. */
    byte[] rewritten() throws IOException {
        char host = add(CLASS, add(HOST));
        for (Member member : members) {
            if (member.owner.equals("java/lang/System") && member.name.equals("exit")) {
                member.constant.content.putChar(0, host);
            }
        }
        char type = add("()I"), refuse = add(METHOD, host, add(NAME_AND_TYPE, add("refuse"), type));
        ByteBuffer method = ByteBuffer.allocate(30).putChar((char) PUBLIC).putChar(add("hashCode")).putChar(type);
        // One attribute of 16 bytes: one slot each of stack and of locals, 4 bytes of code, no handlers, no attributes.
        method.putChar((char) 1).putChar(add("Code")).putInt(16).putChar((char) 1).putChar((char) 1).putInt(4);
        method.put((byte) INVOKESTATIC).putChar(refuse).put((byte) IRETURN).putInt(0);

        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.write(version);
        out.writeShort(pool.size());
        for (Constant constant : pool) {
            if (constant != null) {
                constant.write(out);
            }
        }
        out.write(rest.array(), 0, methodsAt);
        out.writeShort(rest.getChar(methodsAt) + (hasIdentityHash ? 1 : 0));
        out.write(method.array(), 0, hasIdentityHash ? method.position() : 0);
        out.write(rest.array(), methodsAt + 2, rest.limit() - methodsAt - 2);
        return bytes.toByteArray();
    }

    private char add(String text) {
        pool.add(new Constant(text));
        return (char) (pool.size() - 1);
    }

    private char add(int tag, char... parts) {
        ByteBuffer content = ByteBuffer.allocate(2 * parts.length);
        for (char part : parts) {
            content.putChar(part);
        }
        pool.add(new Constant(tag, content.array()));
        return (char) (pool.size() - 1);
    }

    final class Member {
        final String owner, name, type;
        private final Constant constant;

        private Member(Constant constant) {
            Constant nameAndType = pool.get(constant.content.getChar(2));
            this.constant = constant;
            owner = text(pool.get(constant.content.getChar(0)), 0);
            name = text(nameAndType, 0);
            type = text(nameAndType, 1);
        }
    }

    private static final class Constant {
        final int tag;
        final ByteBuffer content;
        String text;

        Constant(String text) {
            this(UTF8, new byte[0]);
            this.text = text;
        }

        Constant(int tag, byte[] content) {
            this.tag = tag;
            this.content = ByteBuffer.wrap(content);
        }

        void write(DataOutputStream out) throws IOException {
            out.write(tag);
            out.write(content.array());
            if (tag == UTF8) {
                out.writeUTF(text);
            }
        }
    }
}
