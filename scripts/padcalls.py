"""Copies a WebAssembly module, with a `nop` after each call or throw that is at the edge of a `try`.

Safari 26.0 and WebKitGTK 2.50 take such a call to be in the next block, and so miss its exception (WebKit's bug
299629). Any mistake in a script would then stop the program.
"""

import re
import sys

CODE_SECTION = 10
NOP = b"\x01"
BRANCH_TABLE = 0x0E
NUMBER = rb"[\x80-\xff]*[\x00-\x7f]"
CALL = rb"(?:[\x08\x09\x10]N|\x11NN)".replace(b"N", NUMBER)
AT_EDGE = rb"[\x06\x07\x18\x19]"  # try, catch, delegate and catch_all.
# Every instruction that the compiler uses, by its operands, but for calls and the branch table.
OTHER = rb"""[\x00\x01\x05\x0b\x0f\x19-\x1b\x45-\xc4\xd1] | [\x02-\x04\x06\x07\x0c\x0d\x18\x20-\x26\x3f-\x42\xd0\xd2]N
           | [\x28-\x3e]NN | \x43.{4} | \x44.{8} | \xfc(?:[\x00-\x07] | [\x09\x0b]N | [\x08\x0a]NN)""".replace(b"N", NUMBER)
UNCHANGED = re.compile(b"(?:%s|%s(?!%s))*" % (OTHER, CALL, AT_EDGE), re.DOTALL | re.VERBOSE)
PADDED = re.compile(CALL)


def read_number(data, at):
    """A LEB128 number, and the place after it."""
    value = shift = 0
    while True:
        value |= (data[at] & 0x7F) << shift
        at, shift = at + 1, shift + 7
        if data[at - 1] < 0x80:
            return value, at


def number(value):
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + number(value >> 7)


def after_numbers(data, at, count):
    for _ in range(count):
        _, at = read_number(data, at)
    return at


def padded_function(body):
    kinds_of_local, at = read_number(body, 0)
    at = after_numbers(body, at, 2 * kinds_of_local)
    cuts = [0]
    while (at := UNCHANGED.match(body, at).end()) < len(body):
        if body[at] == BRANCH_TABLE:
            labels, at = read_number(body, at + 1)
            at = after_numbers(body, at, labels + 1)
        elif call := PADDED.match(body, at):
            cuts.append(at := call.end())
        else:
            sys.exit(f"padcalls.py does not know the instruction {body[at:at + 2].hex()}.")
    return NOP.join(body[start:end] for start, end in zip(cuts, cuts[1:] + [len(body)]))


def padded_code(section):
    count, at = read_number(section, 0)
    parts = [number(count)]
    for _ in range(count):
        size, at = read_number(section, at)
        body = padded_function(section[at:at + size])
        parts += [number(len(body)), body]
        at += size
    return b"".join(parts)


def padded_module(module):
    at = 8  # After the signature and the version.
    parts = [module[:at]]
    while at < len(module):
        kind = module[at]
        size, at = read_number(module, at + 1)
        section = padded_code(module[at:at + size]) if kind == CODE_SECTION else module[at:at + size]
        parts += [bytes([kind]), number(len(section)), section]
        at += size
    return b"".join(parts)


sys.stdout.buffer.write(padded_module(sys.stdin.buffer.read()))
