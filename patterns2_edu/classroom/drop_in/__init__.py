"""A drop-in event, where each visitor plays at her own pace."""
