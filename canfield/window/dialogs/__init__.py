"""The dialogs. Each is imported when first asked for, which keeps start-up short."""
