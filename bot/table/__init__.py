"""The state machine of each channel: lobby, playing, over. It knows nothing of Discord.

`lobby`, `turns` and `bracket` are functions from one immutable value to the next. `hall` applies them one at a time per
channel and saves the result before anyone sees it.
"""
