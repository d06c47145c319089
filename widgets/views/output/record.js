// This view's states come ready-made from src/tracer/. Importing "kreide/output" offers it to a type.

export {};
