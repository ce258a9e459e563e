; The first 512 bytes of a cartridge: where the 68000 should go, and who we are.

; ------------------------------------------------------------------------------
; Vectors
;
; At reset the 68000 loads its stack pointer and program counter from the first
; two longs. The rest say where to go for each exception and interrupt.
; ------------------------------------------------------------------------------
Vectors:
        dc.l    STACK_TOP
        dc.l    Boot
FAULT_VECTOR    set 2
        rept    62
        if FAULT_VECTOR=30
        dc.l    VBlank                  ; interrupt level 6: the picture is finished
        else
        dc.l    FaultEntries+(FAULT_VECTOR-2)*4
        endif
FAULT_VECTOR    set FAULT_VECTOR+1
        endr

; ------------------------------------------------------------------------------
; Header
;
; The console looks only for "SEGA". Emulators and flash cartridges read the rest.
; ------------------------------------------------------------------------------
Header:
        dc.b    "SEGA MEGA DRIVE "
        dc.b    "(C)TRBK 2027.JAN"
        dc.b    "TRICKBOOK"             ; the title in Japan
        dcb.b   39,' '
        dc.b    "TRICKBOOK"             ; and elsewhere
        dcb.b   39,' '
        dc.b    "GM TRICKBOO-00"
Checksum:
        dc.w    0                       ; the build puts here the sum of the words from $200
        dc.b    "J               "      ; takes a three-button pad
        dc.l    0,RomEnd-1
        dc.l    RAM_START,$FFFFFF
        dcb.b   64,' '                  ; no save RAM, modem or notes
        dc.b    "JUE             "      ; runs in every region
