; All of the art: tiles, palettes and maps, compiled from the .art files in this folder.
; A block named Foo becomes the label ArtFoo and constants ART_FOO_*. See docs/art.md.

	include	"generated/art/constants.asm"
	even
	include	"generated/art/data.asm"
