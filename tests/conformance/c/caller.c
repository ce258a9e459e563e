/* Calls every export as a game would. export.test.ts runs each function on the emulator. */
#include "trickbook_anim.h"
#include "trickbook_anim_accumulator.h"
#include "trickbook_anim_timer.h"
#include "trickbook_cordic.h"
#include "trickbook_divide.h"
#include "trickbook_facing.h"
#include "trickbook_log.h"
#include "trickbook_map.h"
#include "trickbook_radar.h"
#include "trickbook_remap.h"
#include "trickbook_search.h"
#include "trickbook_shade.h"
#include "trickbook_sine.h"

s32 search(s16 dx, s16 dy) { return TB_searchAngleToF16(TB_searchAngle(dx, dy)); }
s32 logarithms(s16 dx, s16 dy) { return TB_byteAngleToF16(TB_logAngle(dx, dy)); }
s32 divide(s16 dx, s16 dy) { return TB_byteAngleToF16(TB_divideAngle(dx, dy)); }
s32 cordic(s16 dx, s16 dy) { return TB_byteAngleToF16(TB_cordicAngle(dx, dy)); }
s32 map(s16 dx, s16 dy) { return TB_byteAngleToF16(TB_angleOf(TB_mapAngle(dx, dy))); }
s32 distance(s16 dx, s16 dy) { return TB_distanceOf(TB_mapAngle(dx, dy)); }

s32 sine(fix16 degrees) { return TB_sineToF16(TB_sineOf(TB_sinCos(TB_f16ToSineAngle(degrees)))); }
s32 cosine(fix16 degrees) { return TB_sineToF16(TB_cosineOf(TB_sinCos(TB_f16ToSineAngle(degrees)))); }
s32 byteAngle(fix16 degrees) { return TB_f16ToByteAngle(degrees); }
s32 sineAngle(s16 angle) { return TB_byteAngleToSineAngle(angle); }

/* One hexadecimal digit each for the picture and the two flips. */
s32 facing(s16 angle)
{
    u32 frame = TB_facingFrame(angle);
    return TB_pictureOf(frame) << 8 | TB_hFlipOf(frame) << 4 | TB_vFlipOf(frame);
}

s32 rampTop(void) { return TB_shadeRamp[7]; }

/* These give the last row of a tile. */
u32 shade(u32 pixels, u32 greys)
{
    u32 object[8], shadow[8], result[8];
    for (u16 row = 0; row < 8; row++) object[row] = pixels, shadow[row] = greys;
    TB_shadeTiles(object, shadow, result, 1);
    return result[7];
}

u32 remap(u32 pixels, u32 greys)
{
    u32 object[8], shadow[8], result[8];
    for (u16 row = 0; row < 8; row++) object[row] = pixels, shadow[row] = greys;
    TB_remapTiles(object, shadow, result, TB_remapTable, 1);
    return result[7];
}

/* The picture after twelve frames: every third by pattern and by timer, or a quarter a frame. */
s32 animate(s16 method)
{
    TB_Animation pattern, timer = {3, 3, 0, 8}, sum = {0, 16384, 0, 8};
    TB_animStart(&pattern, 4, 8);
    for (u16 frame = 0; frame < 12; frame++) {
        TB_animStep(&pattern);
        TB_animStepTimer(&timer);
        TB_animStepAccumulator(&sum);
    }
    return method == 0 ? pattern.picture : method == 1 ? timer.picture : sum.picture;
}
