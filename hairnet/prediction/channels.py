"""What each of the predictor's output channels means."""

from hairnet.models.channels import TEXTURE_CLASSES

STYLE_COUNT = 6

CONSENSUS = 0  # logits of hair
COLOUR = slice(1, 4)  # averaged over the frame: logits of red, green and blue
STYLES = slice(4, 4 + STYLE_COUNT)  # logits of hair, for each style
LIKELIHOODS = slice(STYLES.stop, STYLES.stop + STYLE_COUNT)  # averaged: the styles' logits
# Averaged: logits of `TEXTURE_CLASSES`. A predictor trained without a teacher ends before them.
TEXTURES = slice(LIKELIHOODS.stop, LIKELIHOODS.stop + len(TEXTURE_CLASSES))
