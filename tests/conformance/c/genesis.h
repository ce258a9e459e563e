/* Stands in for SGDK's header: just the types that an export uses. */
#pragma once
typedef unsigned char u8, bool;
typedef short s16, fix16;
typedef unsigned short u16;
typedef long s32;
typedef unsigned long u32;
