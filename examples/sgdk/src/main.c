/*
 * Trickbook's routines in an SGDK game: turrets that face the player, a radar for those that are
 * off the screen, and a ball that is shaded as the light goes round it. The pad moves the ball.
 * There are no resource files: the pictures are drawn at start-up.
 */
#include <genesis.h>

#include "trickbook_facing.h"
#include "trickbook_map.h"
#include "trickbook_radar.h"
#include "trickbook_shade.h"
#include "trickbook_sine.h"

#define CENTRE_X 160
#define CENTRE_Y 112
#define NEAR_PIXELS 300

/* Every picture is 32x32: sixteen tiles, in columns, as the VDP reads a sprite. */
#define TILES 16
typedef u32 Picture[TILES * 8];

#define TURRET_PICTURES (TB_FACING_FRAMES / 4 + 1)
#define LIGHTS 8
#define BALL_TILE TILE_USER_INDEX
#define MARKER_TILE (BALL_TILE + TILES)
#define TURRET_TILE (MARKER_TILE + 2 * TILES)

enum { STEEL = 1, WHITE, RED, BRIGHTEST = 15 };

static const Vect2D_s16 turrets[] = {{110, -50}, {-90, 60}, {-60, -70}, {260, 90}, {-420, -60}, {90, 330}};
static Picture ball, shadows[LIGHTS], shaded;
static u16 spriteCount;

static void plot(Picture picture, s16 x, s16 y, u32 colour)
{
    u32 *row = &picture[(x >> 3) * 32 + y];
    u16 shift = 28 - 4 * (x & 7);
    *row = (*row & ~(15UL << shift)) | colour << shift;
}

static void drawDisc(Picture picture, s16 centreX, s16 centreY, s16 radius, u32 colour)
{
    for (s16 y = -radius; y < radius; y++)
        for (s16 x = -radius; x < radius; x++)
            if (x * (x + 1) + y * (y + 1) < radius * radius) plot(picture, centreX + x, centreY + y, colour);
}

/* The point at some distance in the direction of a byte angle. */
static Vect2D_s16 along(s16 angle, s16 distance)
{
    u32 vector = TB_sinCos(TB_byteAngleToSineAngle(angle));
    return (Vect2D_s16){TB_cosineOf(vector) * distance / TB_SINE_ONE, TB_sineOf(vector) * distance / TB_SINE_ONE};
}

static void drawPictures(void)
{
    Picture picture;
    /* Only right round to down is drawn. Flips make the other three quarters. */
    for (u16 n = 0; n < TURRET_PICTURES; n++) {
        memset(picture, 0, sizeof picture);
        drawDisc(picture, 16, 16, 8, STEEL);
        for (s16 reach = 0; reach < 14; reach++) {
            Vect2D_s16 point = along(n * 256 / TB_FACING_FRAMES, reach);
            drawDisc(picture, 16 + point.x, 16 + point.y, 2, WHITE);
        }
        VDP_loadTileData(picture, TURRET_TILE + n * TILES, TILES, CPU);
    }
    for (u16 far = 0; far < 2; far++) {
        memset(picture, 0, sizeof picture);
        drawDisc(picture, 16, 16, far ? 2 : 5, RED);
        VDP_loadTileData(picture, MARKER_TILE + far * TILES, TILES, CPU);
    }
    /* A shadow is greys from 0 to 7, darker with distance from where the light falls. */
    drawDisc(ball, 16, 16, 15, BRIGHTEST);
    for (u16 n = 0; n < LIGHTS; n++) {
        Vect2D_s16 light = along(n * 256 / LIGHTS, 8);
        for (s16 y = 0; y < 32; y++)
            for (s16 x = 0; x < 32; x++) {
                s16 dx = x - 16 - light.x, dy = y - 16 - light.y;
                plot(shadows[n], x, y, min((dx * dx + dy * dy) >> 6, 6));
            }
    }
}

/* Centred on x, y. */
static void addSprite(s16 x, s16 y, u16 attributes)
{
    VDP_setSpriteFull(spriteCount, x - 16, y - 16, SPRITE_SIZE(4, 4), attributes, spriteCount + 1);
    spriteCount++;
}

/* dx and dy lead from the player to the turret. */
static void showTurret(s16 dx, s16 dy)
{
    u32 bearing = TB_mapAngle(dx, dy);
    s16 angle = TB_angleOf(bearing);
    if (angle < 0) return; /* Beyond the radar's range. */

    if (abs(dx) < CENTRE_X + 8 && abs(dy) < CENTRE_Y + 8) {
        u32 frame = TB_facingFrame(angle + 128); /* Half a turn: back towards the player. */
        u16 tile = TURRET_TILE + TB_pictureOf(frame) * TILES;
        addSprite(CENTRE_X + dx, CENTRE_Y + dy, TILE_ATTR_FULL(PAL1, 0, TB_vFlipOf(frame), TB_hFlipOf(frame), tile));
    } else {
        u32 marker = TB_radarPosition(angle);
        u16 tile = MARKER_TILE + (TB_distanceOf(bearing) > NEAR_PIXELS) * TILES;
        addSprite(TB_xOf(marker), TB_yOf(marker), TILE_ATTR_FULL(PAL1, 0, 0, 0, tile));
    }
}

int main(bool hardReset)
{
    static const u16 colours[] = {0x000, 0x864, 0xEEE, 0x22E};
    s16 playerX = 0, playerY = 0;

    PAL_setColor(0, 0x420);
    PAL_setColors(16, colours, 4, CPU);
    PAL_setColors(16 + 8, TB_shadeRamp, 8, CPU);
    drawPictures();
    VDP_drawText("Turrets, radar and shading", 7, 24);

    for (u16 frame = 0;; frame++) {
        u16 pad = JOY_readJoypad(JOY_1);
        playerX += 2 * (!!(pad & BUTTON_RIGHT) - !!(pad & BUTTON_LEFT));
        playerY += 2 * (!!(pad & BUTTON_DOWN) - !!(pad & BUTTON_UP));

        TB_shadeTiles(ball, shadows[(frame >> 4) % LIGHTS], shaded, TILES);
        VDP_loadTileData(shaded, BALL_TILE, TILES, DMA_QUEUE);

        spriteCount = 0;
        addSprite(CENTRE_X, CENTRE_Y, TILE_ATTR_FULL(PAL1, 0, 0, 0, BALL_TILE));
        for (u16 n = 0; n < sizeof turrets / sizeof *turrets; n++)
            showTurret(turrets[n].x - playerX, turrets[n].y - playerY);
        VDP_setSpriteLink(spriteCount - 1, 0);
        VDP_updateSprites(spriteCount, DMA_QUEUE);
        SYS_doVBlankProcess();
    }
}
