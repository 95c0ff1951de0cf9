"""All that an adapter may import: addresses, inputs, outputs and the port."""
