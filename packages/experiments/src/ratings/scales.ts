/** The two criteria of PSACI's section 4.4. */
export const SCALES = ["coherence", "relevance"] as const;
export type Scale = (typeof SCALES)[number];

export const KEY_FILE = "key.csv";

export const INSTRUCTIONS = `Rating rationales

Each row of sheet.csv has a claim about two events, A and B, the sentences that name them, and a reason that was given
for the claim. Work alone, and give each reason two whole numbers from 1 (worst) to 5 (best).

coherence   Is it well written, and does it hang together? Leave aside whether it is true.
            1  cannot be understood     3  understood with effort     5  clear, correct and logical

relevance   Does it show why the claim holds, going by the evidence?
            1  beside the point, or against the text     3  supports it in part     5  fully supports it

Leave a cell empty if you cannot judge. You may sort the rows and add columns, but keep the "item" column as it is.
Save your copy as CSV, under your own name.
`;
