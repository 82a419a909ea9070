/** What support modules do after each test file. */
export const cleanUps = [];
