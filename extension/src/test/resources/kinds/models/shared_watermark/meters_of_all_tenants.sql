{{ config(incremental_strategy='append') }}

select tenant_id, seq, read_at from {{ source('app', 'meters') }} where {{ since_last('read_at') }}
