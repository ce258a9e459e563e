; The scenes. Each is two routines, a start and an update, and some variables.
;
; A scene's knobs and results are named words of RAM, listed at the top of its file.
; The start routine gives the knobs their first values; after that the scene only reads
; them, unless the pad is used. The book's figures work by writing to them.

; scene CONSTANT, START, UPDATE: adds a scene, and numbers it from 1.
scene macro
\1              equ (*-SceneTable)/SCENE_ENTRY_SIZE+1
        dc.l    \2,\3
        endm

; ------------------------------------------------------------------------------
; SceneTable
;
; Write one of these constants to SceneRequest, and MainLoop starts that scene.
; ------------------------------------------------------------------------------
SceneTable:
        scene   SCENE_MENU,MenuStart,MenuUpdate
        scene   SCENE_BUDGET,BudgetStart,BudgetUpdate
        scene   SCENE_ANIMATION,AnimationStart,AnimationUpdate
        scene   SCENE_ORBIT,OrbitStart,OrbitUpdate
        scene   SCENE_AIM,AimStart,AimUpdate
        scene   SCENE_RADAR,RadarStart,RadarUpdate
        scene   SCENE_FACING,FaceStart,FaceUpdate
        scene   SCENE_SHADOW,ShadowStart,ShadowUpdate
        scene   SCENE_HIGHLIGHT,LightStart,LightUpdate
        scene   SCENE_LOADING,LoadingStart,LoadingUpdate
        scene   SCENE_GAME,GameStart,GameUpdate
        scene   SCENE_CROWD,CrowdStart,CrowdUpdate

SCENE_COUNT     equ (*-SceneTable)/SCENE_ENTRY_SIZE

        include "scenes/shared/lesson.asm"
        include "scenes/shared/motion.asm"
        include "scenes/shared/actors.asm"
        include "scenes/shared/backdrop.asm"
        include "scenes/menu.asm"
        include "scenes/budget.asm"
        include "scenes/animation.asm"
        include "scenes/orbit.asm"
        include "scenes/orbit-trail.asm"
        include "scenes/aim.asm"
        include "scenes/crowd.asm"
        include "scenes/radar.asm"
        include "scenes/radar-rivals.asm"
        include "scenes/facing.asm"
        include "scenes/shadow.asm"
        include "scenes/highlight.asm"
        include "scenes/loading.asm"
