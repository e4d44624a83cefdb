"""The output channels of a segmenter. One that parses heads has all of them, others only hair."""

PART_NAMES = ("background", "hat", "skin", "ear", "neck", "clothes", "facial feature")
TEXTURES = ("straight", "wavy", "curly", "coily")  # those that `try_on` takes
TEXTURE_CLASSES = (*TEXTURES, "locs")  # the last includes braids

HAIR_CHANNEL = 0
PART_CHANNELS = slice(1, 1 + len(PART_NAMES))  # logits of what a pixel is, if it is not hair
TEXTURE_CHANNELS = slice(PART_CHANNELS.stop, PART_CHANNELS.stop + len(TEXTURE_CLASSES))
PARSER_CHANNEL_COUNT = TEXTURE_CHANNELS.stop
