import { z } from 'zod';

// The content security policy forbids the code that zod would generate. This has to run before any schema is made.
z.config({ jitless: true });
