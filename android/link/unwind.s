// Stands in for the unwinder, and is linked into the game. With panic = "abort" nothing unwinds,
// but the prebuilt standard library still names these functions, and Android has them only from API 30.

.text

// Reports the end of the stack at once, so backtraces are empty.
.globl _Unwind_Backtrace
.hidden _Unwind_Backtrace
_Unwind_Backtrace:
    mov w0, 5
    ret

.irp name, DeleteException, GetDataRelBase, GetIP, GetIPInfo, GetLanguageSpecificData, GetRegionStart, GetTextRelBase, RaiseException, Resume, SetGR, SetIP
.globl _Unwind_\name
.hidden _Unwind_\name
_Unwind_\name:
    b abort
.endr
