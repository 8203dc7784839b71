"""Runs a program as __main__, as src/judge/scripts/launch.py does. The build keeps an image of the
interpreter that has run this file. What only the browser may fail at is written to .refusal.
"""
import _functools
import builtins
import gc
import io
import os
import sys
from types import FrameType
from typing import NoReturn

# The cache in C recurses on the browser's small stack. The one in Python does not.
del _functools._lru_cache_wrapper
sys.modules.pop('functools', None)
sys.path[:] = [path for path in sys.path if path.endswith('.zip')]
# Importing these prints nothing and reads nothing. The first are in the image.
COMMON = ('atexit array bisect collections copy functools heapq itertools math operator queue '
          'threading time traceback').split()
PRELOADABLE = ('dataclasses datetime decimal enum fractions json pprint random re statistics '
               'string typing').split()
for name in COMMON:
    __import__(name)
atexit, threading = sys.modules['atexit'], sys.modules['threading']
FILE = 'main.py'
code = compile('', FILE, 'exec')
threads: list[str] = []


def refuse(kind: str, frames: list[tuple[FrameType, int]], name: str = '') -> NoReturn:
    """`frames` have their lines, and the innermost is first."""
    line = next((line for frame, line in frames if frame.f_code.co_filename == FILE), 0)
    os.write(os.open('.refusal', os.O_WRONLY), f'{kind} {line} {name}'.encode())
    os._exit(1)


def refuse_here(kind: str, name: str = '') -> NoReturn:
    frames, frame = [], sys._getframe()
    while frame and len(frames) < 1000:
        frames.append((frame, frame.f_lineno))
        frame = frame.f_back
    refuse(kind, frames, name)


def report(error: BaseException) -> None:
    """Prints the traceback, unless a native Python might not have failed."""
    entries, entry = [], error.__traceback__.tb_next
    while entry:
        entries.append(entry)
        entry = entry.tb_next
    entries = entries[-1000:]
    frames = [(entry.tb_frame, entry.tb_lineno) for entry in reversed(entries)]
    if isinstance(error, ModuleNotFoundError):
        refuse('lacking', frames, error.name or '')
    if isinstance(error, OverflowError) and 'float' not in str(error):
        refuse('wide', frames)
    if isinstance(error, RecursionError):
        cached = any(frame.f_globals['__name__'] == 'functools' for frame, _ in frames[:4])
        if cached or 'Stack overflow' in str(error):
            refuse('stack', frames)
    if isinstance(error, MemoryError):
        refuse('memory_limit', frames)
    first = entries[0] if entries else None
    sys.excepthook(type(error), error.with_traceback(first), first)


def run_thread(thread: 'threading.Thread') -> None:
    """There are no threads. Programs start one for its large stack, so it is run at once."""
    threads.append(thread.name)
    try:
        thread.run()
    except SystemExit:
        pass
    except Exception as error:
        report(error)


def wait(_condition: 'threading.Condition', _timeout: float | None = None) -> NoReturn:
    """As in get() of an empty Queue. With no other thread, it would never end."""
    refuse_here(*(('lacking', 'threading') if threads or _timeout else ('time_limit',)))


def prepare(quick: bool) -> None:
    """Compiles the program and imports what it will. Exits with its syntax error."""
    global code
    with open(FILE, 'rb') as file:
        source = file.read()
    try:
        code = compile(source, FILE, 'exec', dont_inherit=True)
    except SyntaxError as error:
        sys.excepthook(type(error), error.with_traceback(None), None)
        os._exit(1)
    with open('.words', encoding='utf-8') as file:
        for name in set(file.read().split()).intersection(PRELOADABLE):
            __import__(name)
    if quick:  # A traceback is then printed by C, in a hundredth of the time.
        sys.modules['traceback']._print_exception_bltin = None
    gc.collect()
    gc.freeze()


def run() -> NoReturn:
    if 'random' in sys.modules:
        sys.modules['random'].seed()
    main = sys.modules['__main__'] = type(sys)('__main__')
    main.__file__ = '/' + FILE
    main.__builtins__ = builtins
    status = None
    try:
        exec(code, vars(main))
    except SystemExit as request:
        status = request.code
    except BaseException as error:
        report(error)
        status = 1
    if not (status is None or isinstance(status, int)):
        print(status, file=sys.stderr)
        status = 1
    atexit._run_exitfuncs()
    files = (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom)
    opened = [item for item in gc.get_objects() if type(item) in files]
    for file in [sys.stdout, sys.stderr, *opened, sys.__stdout__, sys.__stderr__]:
        try:
            file.flush()
        except (AttributeError, OSError, ValueError):
            pass
    os._exit((status or 0) & 255)


threading.Thread.start = run_thread
threading.Thread.join = lambda thread, timeout=None: None
threading.Condition.wait = wait
threading.stack_size = lambda size=0: 0
builtins.exit = builtins.quit = sys.exit
sys.argv = ['/' + FILE]
sys.maxsize = 2**63 - 1  # Programs take it for infinity.
sys.launcher = sys.modules['__main__']
gc.collect()
gc.freeze()
